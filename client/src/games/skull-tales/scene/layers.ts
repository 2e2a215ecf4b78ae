/** What lies on what, from the ground up. */
export const LAYERS = {
  map: 0,
  areas: 1,
  washes: 2,
  borderShadows: 3,
  borders: 4,
  pathOutlines: 5,
  paths: 6,
  things: 7,
  glow: 8,
  lines: 9,
  figures: 10,
  badges: 11,
  moving: 12,
  aims: 13,
  tags: 14,
  cursor: 15,
} as const;
