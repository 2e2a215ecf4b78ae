export const LEGACY = `
  - name: Blackbeard's Legacy
    text: Four chests lie on four beaches, round a wreck and two haunted caves. Heap them on yours, and keep them there.
    rounds: 7
    tiles:
      - { name: i2, theme: island, column: 1, row: 1 }
      - { name: i4, theme: island, column: 6, row: 1 }
      - { name: i5, theme: island, column: 11, row: 1 }
      - { name: i11, theme: island, column: 16, row: 1 }
      - { name: c1, theme: cave, column: 3, row: 6 }
      - { name: s3, theme: ship, column: 8, row: 6 }
      - { name: c6, theme: cave, column: 13, row: 6 }
      - { name: i12, theme: island, column: 1, row: 11 }
      - { name: i13, theme: island, column: 6, row: 11 }
      - { name: i14, theme: island, column: 11, row: 11 }
      - { name: i16, theme: island, column: 16, row: 11 }
    legend:
      - { mark: S, enemy: skeleton }
      - { mark: D, enemy: darkclaw, players: 3 }
      - { mark: L, enemy: longshadow, players: 3 }
    map: |
      +--+--+--+--+--+--+--+--+--+--+--+--+--+--+--+--+--+--+--+--+
      |~~ ~~ .  .  1  .  .  .  .? ~~ ~~ .  .  .  .  3  .  .  ~~ ~~|
      |                                                           |
      |~~ .  .  1  1* 1  .  ## .  ~~ ~~ .  .  .  3  3* 3  .  .  ~~|
      |                                                           |
      |~~ .? .  .  1  .  .  .  .  ~~ ~~ .  ## .  .  3  .  .  .  ~~|
      |                                                           |
      |~~ .  ## .  .  .  .  ^^ ^^ __ __ ^^ ^? .  .  .  .  ## .  ~~|
      |                                                           |
      |~~ ~~ .  .  .  .  .  ^^ ^^ .  .? ^^ ^^ .  .  .  .  .  ~~ ~~|
      |     +--+--+==+==+--+              +--+==+==+--+--+        |
      |     |## .  .  .  . |~~ .  .? .  ~~|.  .  .  .  ##|        |
      |     +              +              +              +        |
      |     |.S .  ## .  . |~~ ^^ ^^ ^^ ~~|.  .  ## .  .S|        |
      |     +              +              +              +        |
      |     |.? __ __ .  .D:.  ^^ ^L ^^ . :.D .  __ __ .?|        |
      |     +              +              +              +        |
      |     |.S .  ## .  . |~~ ^^ ^^ ^^ ~~|.  .  ## .  .S|        |
      |     +              +              +              +        |
      |     |## .  .  .  . |~~ .  .? .  ~~|.  .  .  .  ##|        |
      |     +--+--+==+==+--+              +--+==+==+--+--+        |
      |~~ ~~ .  .  .  .  .  ^^ ^^ .  .  ^^ ^^ .  .  .  .  .  ~~ ~~|
      |                                                           |
      |~~ .  ## .  .  .  .  ^? ^^ __ __ ^^ ^^ .  .  .  .  ## .  ~~|
      |                                                           |
      |~~ .  .  .  4  .  .  ## .  ~~ ~~ .  .  .  .  2  .  .  .? ~~|
      |                                                           |
      |~~ .  .  4  4* 4  .  .  .  ~~ ~~ .  ## .  2  2* 2  .  .  ~~|
      |                                                           |
      |~~ ~~ .  .  4  .  .  .  .  ~~ ~~ .? .  .  .  2  .  .  ~~ ~~|
      +--+--+--+--+--+--+--+--+--+--+--+--+--+--+--+--+--+--+--+--+
`;
