import type { Scenario } from '../types';

/** By seat. The learner's Pirates act first: one who fences and one who shoots, with Destiny enough to try it. */
export const LESSON_GANGS = [
  { cards: ['isabeau', 'corvo'], destiny: 3 },
  { cards: ['finn', 'marrow'], destiny: 1 },
] as const;

/** The Redcoat bars the only door, one Move from the learner. The rivals come later, and have further to run. */
export const LESSON: Scenario = {
  name: 'A First Fight',
  text: 'One Redcoat guards the storehouse door, and a rival gang is on its way. Take the strongbox, and run back to your corner.',
  rounds: 5,
  tiles: [{ name: 'v1', theme: 'village', column: 1, row: 1, size: 10 }],
  legend: [{ mark: 'r', enemy: 'redcoat', players: 2 }],
  sleepers: null,
  map: `\
+--+--+--+--+--+--+--+--+--+--+
|## .  .* . |.  .  ^^ ^^ ^^ ^^|
|           +                 |
|.  .  .  . |.  .  ^^ ^^ ^^ ^^|
|           +                 |
|.  .  .r ##|.  .  .  .  .  . |
|--+--+==+--+                 |
|.  .  .  .  .  .  ## .  .  . |
|                             |
|.  .  .  .  .  .  .  ~~ .  . |
|                             |
|## .  .  .  .  ~~ ~~ ~~ .  . |
|                             |
|.  .  .  .  .  ~~ ~~ .  .  . |
|                             |
|.  .  .  ## .  ~~ ~~ .  .  . |
|                             |
|1  1  .  .  .  ~~ ~~ .  .  2 |
|                             |
|1  1  .  .  ~~ ~~ ~~ .  2  2 |
+--+--+--+--+--+--+--+--+--+--+`,
};
