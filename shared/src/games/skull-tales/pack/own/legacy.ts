import type { Scenario } from '../types';

export const LEGACY: Scenario = {
  name: "Blackbeard's Legacy",
  text: 'Four chests lie on four beaches, round a wreck and two haunted caves. Heap them on yours, and keep them there.',
  rounds: 7,
  tiles: [
    { name: 'i2', theme: 'island', column: 1, row: 1, size: 5 },
    { name: 'i4', theme: 'island', column: 6, row: 1, size: 5 },
    { name: 'i5', theme: 'island', column: 11, row: 1, size: 5 },
    { name: 'i11', theme: 'island', column: 16, row: 1, size: 5 },
    { name: 'c1', theme: 'cave', column: 3, row: 6, size: 5 },
    { name: 's3', theme: 'ship', column: 8, row: 6, size: 5 },
    { name: 'c6', theme: 'cave', column: 13, row: 6, size: 5 },
    { name: 'i12', theme: 'island', column: 1, row: 11, size: 5 },
    { name: 'i13', theme: 'island', column: 6, row: 11, size: 5 },
    { name: 'i14', theme: 'island', column: 11, row: 11, size: 5 },
    { name: 'i16', theme: 'island', column: 16, row: 11, size: 5 },
  ],
  legend: [
    { mark: 's', enemy: 'skeleton', players: 2 },
    { mark: 'd', enemy: 'darkclaw', players: 3 },
    { mark: 'l', enemy: 'longshadow', players: 3 },
  ],
  sleepers: null,
  map: `\
+--+--+--+--+--+--+--+--+--+--+--+--+--+--+--+--+--+--+--+--+
|~~ ~~ .  .  .  .  .  ~~ ~~ .? ~~ ~~ .  .  .  .  .  ~~ ~~ ~~|
|                                                           |
|~~ .  .  .  .  .  ## .  ~~ ~~ ~~ .  ## .  .  .  .  .  ~~ ~~|
|                                                           |
|~~ .  .  .  1  1* .  .  ~~ ~~ ~~ .  .? 3  3* .? .  .  ~~ ~~|
|                                                           |
|~~ ## .  .  1  1  1  .  ~~ ~~ ~~ .  3  3  3  .  .  ## ~~ ~~|
|                                                           |
|~~ ~~ .  .  .  .  1  .  ~~ ^? ~~ .  3  .  .  .  .  ~~ ~~ ~~|
|     +--+--+==+==+--+              +--+==+==+--+--+        |
|     |## .  .  .  . |.  .  .  .  . |.  .  .  .  ##|        |
|     +              +              +              +        |
|     |.? .  .  .  ##|.  .  .  .  . |## .  .  .  .?|        |
|     +              +              +              +        |
|     |.s __ .? ~d . :.  .  .  .  . :.  ~~ .? __ . |        |
|     +              +              +              +        |
|     |.  .  .  .  ##|.  .  .  .  . |## .  .  .  .s|        |
|     +              +              +              +        |
|     |## .  .  .  . |.  .l .  .  . |.  .  .  .  ##|        |
|     +--+--+==+==+--+              +--+==+==+--+--+        |
|~~ ~~ .  .  .  .  4  .  ~~ ^? ~~ .  2  .  .  .  .  ~~ ~~ ~~|
|                                                           |
|~~ ## .  .  4  4  4* .  ~~ ~~ ~~ .  2  2  2  .  .  ## ~~ ~~|
|                                                           |
|~~ .  .  .? 4  4  .  .  ~~ ~~ ~d .  .  2* 2  .  .  .  ~~ ~~|
|                                                           |
|~~ .  .  .  .  .  ## .  ~~ ~~ ~~ .  ## .  .  .  .  .  ~~ ~~|
|                                                           |
|~~ ~~ .  .  .  .  .  ~~ ~~ .? ~~ ~~ .  .  .  .  .  ~~ ~~ ~~|
+--+--+--+--+--+--+--+--+--+--+--+--+--+--+--+--+--+--+--+--+`,
};
