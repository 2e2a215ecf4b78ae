export type Strength = 3 | 4 | 5;

/** Every ship has a name of its own. A deck with more ships of one strength than there are names repeats them. */
export const FLEET = {
  3: ['leaky-bucket', 'soggy-biscuit', 'barnacle-belle', 'rusty-herring', 'wobbly-plank'],
  4: ['salty-widow', 'storm-petrel', 'merry-marlin', 'crimson-gull'],
  5: ['iron-leviathan', 'thunder-queen', 'midnight-tempest'],
} as const;

const GUNS = ['cannon', 'double-shot', 'fireball'] as const;
const DEFENCES = ['ghost-ship', 'fools-gold', 'return-fire'] as const;

export type Ship = (typeof FLEET)[Strength][number];
export type Gun = (typeof GUNS)[number];
/** The red cards. */
export type Attack = Gun | 'slippery-squid';
/** The green cards. */
export type Defence = (typeof DEFENCES)[number];
/** The cards that are played at another player. */
export type Aimed = Attack | 'skullywugs' | 'black-spot';
/** Any card that can be in a hand. Chests never are, so they are only counted. */
export type Card = Ship | Aimed | Defence | 'treasure-map';
export type Colour = 'red' | 'blue' | 'green';

export const HAND_SIZE = 4;
export const CHESTS_TO_WIN = 3;

const STRENGTHS: ReadonlyMap<Card, Strength> = new Map(
  ([3, 4, 5] as const).flatMap((strength) => FLEET[strength].map((ship) => [ship, strength] as const)),
);

export function isShip(card: Card): card is Ship {
  return STRENGTHS.has(card);
}

export function isGun(card: Card): card is Gun {
  return card === 'cannon' || card === 'double-shot' || card === 'fireball';
}

export function isAttack(card: Card): card is Attack {
  return isGun(card) || card === 'slippery-squid';
}

export function isAimed(card: Card): card is Aimed {
  return isAttack(card) || card === 'skullywugs' || card === 'black-spot';
}

export function isDefence(card: Card): card is Defence {
  return card === 'ghost-ship' || card === 'fools-gold' || card === 'return-fire';
}

/** An empty berth has strength 0, so that any ship is stronger. */
export function strengthOf(ship: Ship | null): Strength | 0 {
  return ship === null ? 0 : (STRENGTHS.get(ship) ?? 0);
}

export function colourOf(card: Card): Colour {
  if (isAttack(card)) return 'red';
  return isDefence(card) ? 'green' : 'blue';
}

/** How many dice the card rolls. */
export function diceOf(card: Card): 0 | 1 | 2 {
  if (card === 'double-shot') return 2;
  return isGun(card) || card === 'return-fire' ? 1 : 0;
}

/** One of each card. */
export const CARDS: readonly Card[] = [
  ...STRENGTHS.keys(),
  'treasure-map',
  'skullywugs',
  'black-spot',
  ...GUNS,
  'slippery-squid',
  ...DEFENCES,
];
