import type { Scenario } from '../types';

/** By seat. The learner's Pirates act first: one who fences and one who shoots, with Destiny enough to try it. */
export const LESSON_GANGS = [
  { cards: ['isabeau', 'corvo'], destiny: 3 },
  { cards: ['finn', 'marrow'], destiny: 1 },
] as const;

/** The Redcoat stands on the way to the Goal, one Move from the learner, and the Goal is two Moves from home. */
export const LESSON: Scenario = {
  name: 'A First Fight',
  text: 'One Redcoat guards a strongbox, and a rival gang wants it too. Take it, and run back to your corner.',
  rounds: 5,
  tiles: [{ name: 'v1', theme: 'village', column: 1, row: 1, size: 10 }],
  legend: [{ mark: 'r', enemy: 'redcoat', players: 2 }],
  sleepers: null,
  map: `\
+--+--+--+--+--+--+--+--+--+--+
|^^ ^^ ^^ .  .  .  .  .  2  2 |
|                             |
|^^ ^^ ^^ .  .  .  ## .  .  2 |
|                             |
|.  .  .  .  .  .  .  .  .  . |
|                             |
|.  .  .  .  .  .  .* .  .  ~~|
|                             |
|.  ## .  .  .  .r .  .  .  ~~|
|                             |
|.  .  .  .  .  .  .  ## .  ~~|
|                             |
|.  .  .  .  .  .  .  .  ~~ ~~|
|                             |
|.  .  .  .  .  .  .  .  ~~ ~~|
|                             |
|1  .  .  .  ## .  .  ~~ ~~ ~~|
|                             |
|1  1  .  .  .  ~~ ~~ ~~ ~~ ~~|
+--+--+--+--+--+--+--+--+--+--+`,
};
