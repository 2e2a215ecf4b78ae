export const SCORE = `
  - name: Settling the Score
    text: From ship and tavern, the gangs meet in the square. The first blow there wakes the watch and the graveyard.
    rounds: 7
    tiles:
      - { name: s2, theme: ship, column: 1, row: 1 }
      - { name: s3, theme: ship, column: 1, row: 6 }
      - { name: s4, theme: ship, column: 1, row: 11 }
      - { name: v2, theme: village, column: 6, row: 3, size: 10 }
      - { name: t1, theme: tavern, column: 16, row: 1 }
      - { name: i7, theme: island, column: 16, row: 6 }
      - { name: t2, theme: tavern, column: 16, row: 11 }
    legend:
      - { mark: R, enemy: redcoat }
      - { mark: O, enemy: officer }
      - { mark: S, enemy: skeleton }
      - { mark: B, enemy: bounty-hunter, players: 3 }
    sleepers: { tiles: [i7, s3], alarm: v2 }
    map: |
      +--+--+--+--+--+--+--+--+--+--+--+--+--+--+--+--+--+--+--+--+
      |~~ ^^ ^^ ~~ ~~                              |## .  .  3  3 |
      |                                            +              |
      |.  1  1  .  ~~                              |.  .  .  3  3 |
      |                                            +              |
      |.  1  1  .  ~~ ^^ ^^ ^^ .? .  ## .  ^^ ^^ ^^|.  ## .  .  3 |
      |                                            +              |
      |.  1  .  .  .  .  .  .  .  .  .  .  .  .  . :.  .  .  .  . |
      |                                            +              |
      |## .  .  .  ~~ .  .  .  .  ^? ^^ .  .  .  . |.  .  .  .  . |
      |                                            +--+--+==+--+--|
      |.  ## .  .  ~~ .? ## .  .  ^^ ^^ .  .  ## .? ~~ .  .  ## ~~|
      |                                                           |
      |.  .  .R .  ~~ .  .  .  .  __ __ .  .  .  .  .  ## .  .S . |
      |                                                           |
      |.? ^O ^^ .  __ .  .  .B ~~ ~? ~~ ~~ .B .  .  .  __ .? .  .S|
      |                                                           |
      |.  .  .R .  ~~ .  .  .  .  __ __ .  .  .  .  .  ## .  .S . |
      |                                                           |
      |.  ## .  .  ~~ .? ## .  .  ^^ ^^ .  .  ## .? ~~ .  .  ## ~~|
      |                                            +--+--+==+--+--|
      |## .  .  .  ~~ .  .  .  .  ^^ ^? .  .  .  . |.  .  .  .  . |
      |                                            +              |
      |.  4  .  .  .  .  .  .  .  .  .  .? .  .  . :.  .  .  .  . |
      |                                            +              |
      |.  4  4  .  ~~                              |.  ## .  .  2 |
      |                                            +              |
      |.  4  4  .  ~~                              |.  .  .  2  2 |
      |                                            +              |
      |^^ ^^ ^^ ^^ ~~                              |## .  .  2  2 |
      +--+--+--+--+--+--+--+--+--+--+--+--+--+--+--+--+--+--+--+--+
`;
