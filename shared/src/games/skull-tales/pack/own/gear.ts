export const GEAR = `
gear:
  - id: toledo-steel
    name: Toledo Steel
    text: +1 Melee die.
    prop: cutlass
    bonuses: [{ to: melee, amount: 1 }]
  - id: spyglass
    name: Spyglass
    text: +1 Ranged die and +1 Range, if you can shoot.
    prop: spyglass
    bonuses: [{ to: ranged, amount: 1 }, { to: range, amount: 1 }]
  - id: breastplate
    name: Breastplate
    text: +1 defence die, but 1 less Agility.
    prop: armour
    bonuses: [{ to: defence, amount: 1 }, { to: agility, amount: -1 }]
  - id: sea-boots
    name: Sea Boots
    text: +1 Movement, up to 7.
    prop: boots
    bonuses: [{ to: movement, amount: 1 }]
  - id: boat-hook
    name: Boat Hook
    text: +2 Strength, and a Push that works also deals 1 Wound.
    prop: hook
    bonuses: [{ to: strength, amount: 2 }]
    talents: [rough]
  - id: monkeys-paw
    name: Monkey's Paw
    text: +2 Agility and +2 Intelligence.
    prop: charm
    bonuses: [{ to: agility, amount: 2 }, { to: intelligence, amount: 2 }]
  - id: grog
    name: Grog
    text: Use once to heal 4 Wounds of your own, or of a friend next to you.
    prop: bottle
    action: { effect: heal, amount: 4, range: 1 }
  - id: grenado
    name: Grenado
    text: Use once to roll 4 dice at a foe within 4 and at each foe next to it.
    prop: bomb
    action: { effect: strike, dice: 4, damage: 1, range: 4, spread: blast }
  - id: duelling-pistol
    name: Duelling Pistol
    text: Use once to shoot with 3 dice for 2 Damage, at range 5.
    prop: pistol
    action: { effect: strike, dice: 3, damage: 2, range: 5 }
  - id: grapnel
    name: Grapnel
    text: Use once to leap to any square in sight within 3. Not with a Goal.
    prop: rope
    action: { effect: leap, range: 3 }
  - id: barrel-lid
    name: Barrel Lid
    text: Use once for 5 defence dice until your next turn.
    prop: shield
    action: { effect: guard, dice: 5, range: 0 }
`;
