/** What lies over what. Each leaves room for a few pieces of its kind. */
export const LAYERS = {
  chests: 10,
  sights: 35,
  ships: 40,
  piles: 50,
  aim: 70,
  dice: 80,
  visitor: 90,
  rivalHands: 100,
  played: 120,
  hand: 140,
  inspected: 160,
} as const;
