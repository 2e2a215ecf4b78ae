import type { Scenario } from '../types';

export const SCORE: Scenario = {
  name: 'Settling the Score',
  text: 'From ship and tavern, the gangs meet in the square. The first blow there wakes the watch and the graveyard.',
  rounds: 7,
  tiles: [
    { name: 's2', theme: 'ship', column: 1, row: 1, size: 5 },
    { name: 's3', theme: 'ship', column: 1, row: 6, size: 5 },
    { name: 's4', theme: 'ship', column: 1, row: 11, size: 5 },
    { name: 'v2', theme: 'village', column: 6, row: 3, size: 10 },
    { name: 't1', theme: 'tavern', column: 16, row: 1, size: 5 },
    { name: 'i7', theme: 'island', column: 16, row: 6, size: 5 },
    { name: 't2', theme: 'tavern', column: 16, row: 11, size: 5 },
  ],
  legend: [
    { mark: 'r', enemy: 'redcoat', players: 2 },
    { mark: 'o', enemy: 'officer', players: 2 },
    { mark: 's', enemy: 'skeleton', players: 2 },
    { mark: 'b', enemy: 'bounty-hunter', players: 3 },
  ],
  sleepers: { tiles: ['i7', 's3'], alarm: 'v2' },
  map: `\
+--+--+--+--+--+--+--+--+--+--+--+--+--+--+--+--+--+--+--+--+
|~~ ^^ ^^ ~~ ~~                              |## .  .  3  3 |
|                                            +              |
|.  .  1  1  ~~                              |.  .  .  3  3 |
|                                            +              |
|.  .  1  1  ~~ ^^ ^^ ^^ .? .  ## .  ^^ ^^ ^^|.  ## .  .  3 |
|                                            +              |
|.  .  .  1  .  .  .  .  .  ## .  .  .  .  . :.  .  .  .  . |
|                                            +              |
|## .  .  .  ~~ .  .  .  .  ^? ^^ .  .  .  . |.  .? .  .  . |
|                                            +--+--+--+--+--|
|.  ## .  .  ~~ .  .  .  .  .  .  .  .  .  .? ~~ .  .  ## ~~|
|                                                           |
|.  .  .r .s ~~ ## .b .  .  .  .  .  .  ~~ ~~ .  ## .  .  . |
|                                                           |
|.? ^o ^^ .  __ .  ~~ .  .  .? .  .  __ ^^ ^^ .  __ .? .  .s|
|                                                           |
|.  .  .r .s ~~ ## .b .  .  .  .  .  .  ~~ ~~ .  ## .  .  . |
|                                                           |
|.  ## .  .  ~~ .  .  .  .  .  .  .  .  .  .? ~~ .  .  ## ~~|
|                                            +--+--+--+--+--|
|## .  .  .  ~~ .  .  .  .  ^^ ^? .  .  .  . |.  .? .  .  . |
|                                            +              |
|.  .  .  4  .  .  .  .  .  ## .  .? .  .  . :.  .  .  .  . |
|                                            +              |
|.  .  4  4  ~~                              |.  ## .  .  2 |
|                                            +              |
|.  .  4  4  ~~                              |.  .  .  2  2 |
|                                            +              |
|^^ ^^ ^^ ^^ ~~                              |## .  .  2  2 |
+--+--+--+--+--+--+--+--+--+--+--+--+--+--+--+--+--+--+--+--+`,
};
