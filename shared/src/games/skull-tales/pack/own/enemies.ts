export const ENEMIES = `
enemies:
  - id: redcoat
    name: Redcoat
    text: Holds his post, and fires at any Pirate in range.
    behaviour: guard
    normal: { health: 3, movement: 4, strength: 2, melee: { dice: 2 }, ranged: { dice: 1, range: 4 } }
    hard: { health: 4, movement: 4, strength: 2, melee: { dice: 2 }, ranged: { dice: 2, range: 4 } }
    look: { skin: pale, hair: short, colour: white, hat: tricorn, coat: red, prop: musket }
  - id: officer
    name: Officer
    text: Holds his post, and draws on any Pirate who comes near it.
    behaviour: guard
    normal: { health: 4, movement: 4, strength: 3, defence: 1, melee: { dice: 3 } }
    hard: { health: 5, movement: 4, strength: 3, defence: 1, melee: { dice: 4 } }
    look: { skin: pale, hair: curls, colour: white, beard: moustache, hat: bicorne, coat: red, prop: rapier }
  - id: skeleton
    name: Skeleton
    text: Charges the nearest Pirate. Once down, it rises on a 5 or 6.
    behaviour: charge
    rises: true
    normal: { health: 2, movement: 3, strength: 1, melee: { dice: 2 } }
    hard: { health: 2, movement: 4, strength: 2, melee: { dice: 3 } }
    look: { body: skeleton, hair: none, hat: bandana, coat: brown, prop: cutlass }
  - id: bounty-hunter
    name: Bounty Hunter
    text: Hunts whoever carries a Goal, or else the nearest Pirate.
    behaviour: hunt
    normal: { health: 4, movement: 4, strength: 3, melee: { dice: 2 }, ranged: { dice: 2, range: 3 } }
    hard: { health: 5, movement: 4, strength: 3, melee: { dice: 3 }, ranged: { dice: 2, range: 3 } }
    look: { skin: tan, hair: long, beard: stubble, hat: hood, coat: brown, feature: scar, prop: pistol }
  - id: darkclaw
    name: Darkclaw
    text: Charges the nearest Pirate, and is quick about it.
    behaviour: charge
    normal: { health: 4, movement: 5, strength: 4, melee: { dice: 3 } }
    hard: { health: 5, movement: 6, strength: 4, melee: { dice: 3 } }
    look: { body: beast, hair: none, coat: black, prop: claw }
  - id: longshadow
    name: Longshadow
    text: Shoots from afar, and slips away from anyone who closes in.
    behaviour: skirmish
    normal: { health: 4, movement: 5, strength: 1, defence: 1, melee: { dice: 1 }, ranged: { dice: 2, range: 5 } }
    hard: { health: 5, movement: 5, strength: 2, defence: 1, melee: { dice: 2 }, ranged: { dice: 3, range: 5 } }
    look: { body: wraith, hair: none, hat: hood, coat: purple, prop: charm }
`;
