export const SKILLS = `
skills:
  - id: pack-tactics
    name: Pack Tactics
    text: +1 Melee die against a foe who is next to a friend.
    bonuses: [{ to: melee, amount: 1, when: against-outnumbered }]
  - id: slippery
    name: Slippery
    text: Disengages without a test.
    talents: [slippery]
  - id: back-to-back
    name: Back to Back
    text: +1 defence die while next to a friend.
    bonuses: [{ to: defence, amount: 1, when: beside-a-friend }]
  - id: egged-on
    name: Egged On
    text: +1 Ranged die while next to a friend.
    bonuses: [{ to: ranged, amount: 1, when: beside-a-friend }]
  - id: parry
    name: Parry
    text: +1 defence die against Pirates.
    bonuses: [{ to: defence, amount: 1, when: against-pirates }]
  - id: crows-nest
    name: Crow's Nest
    text: +1 Ranged die while on high ground.
    bonuses: [{ to: ranged, amount: 1, when: on-high-ground }]
  - id: silver-bullet
    name: Silver Bullet
    text: Once a match, shoot with 3 dice for 2 Damage, at range 8.
    action: { effect: strike, dice: 3, damage: 2, range: 8 }
    uses: 1
  - id: rough
    name: Rough Handling
    text: A Push that works also deals 1 Wound.
    talents: [rough]
  - id: sawbones
    name: Sawbones
    text: Heal 3 Wounds of your own, or of a friend within 2.
    action: { effect: heal, amount: 3, range: 2 }
  - id: anatomy
    name: Anatomy
    text: +1 Melee die against a wounded foe.
    bonuses: [{ to: melee, amount: 1, when: against-wounded }]
  - id: tumble
    name: Tumble
    text: Leap to any square in sight within 3, even if engaged. Not with a Goal.
    action: { effect: leap, range: 3 }
  - id: sure-footed
    name: Sure-footed
    text: Jumps and climbs without a test.
    talents: [sure-footed]
  - id: powder-keg
    name: Powder Keg
    text: Three times, roll 4 dice at a foe within 4 and at each foe next to it.
    action: { effect: strike, dice: 4, damage: 1, range: 4, spread: blast }
    uses: 3
  - id: harpoon-line
    name: Harpoon Line
    text: Drag a foe in sight within 5 to a square next to you.
    action: { effect: hook, range: 5 }
  - id: swimmer
    name: Swimmer
    text: Water costs 1 Movement, and never wounds.
    talents: [swimmer]
  - id: point-blank
    name: Point-blank
    text: May shoot while engaged.
    talents: [point-blank]
  - id: hold-the-line
    name: Hold the Line
    text: Give 4 defence dice to yourself or a friend within 2, until their turn.
    action: { effect: guard, dice: 4, range: 2 }
  - id: iron-belly
    name: Iron Belly
    text: Heals 1 Wound at the start of each turn.
    talents: [hardy]
  - id: red-mist
    name: Red Mist
    text: +2 Melee dice while wounded.
    bonuses: [{ to: melee, amount: 2, when: wounded }]
  - id: stiletto
    name: Stiletto
    text: Targets roll no defence dice.
    talents: [piercing]
  - id: backstab
    name: Backstab
    text: +1 Melee Damage against a foe who is next to a friend.
    bonuses: [{ to: melee-damage, amount: 1, when: against-outnumbered }]
  - id: porter
    name: Strong Back
    text: A Goal costs no Movement.
    talents: [porter]
  - id: shanty
    name: Shanty
    text: Give 3 defence dice to yourself or a friend within 6, until their turn.
    action: { effect: guard, dice: 3, range: 6 }
  - id: screech
    name: Screech
    text: Roll 2 dice at every foe in sight within 3.
    action: { effect: strike, dice: 2, damage: 1, range: 3, spread: all }
  - id: cuirass
    name: Cuirass
    text: +1 defence die.
    bonuses: [{ to: defence, amount: 1 }]
  - id: evil-eye
    name: Evil Eye
    text: Twice, roll 2 dice for 2 Damage at a foe in sight within 5.
    action: { effect: strike, dice: 2, damage: 2, range: 5 }
    uses: 2
  - id: poultice
    name: Poultice
    text: Twice, heal 3 Wounds of your own, or of a friend within 4.
    action: { effect: heal, amount: 3, range: 4 }
    uses: 2
  - id: monster-hunter
    name: Monster Hunter
    text: +1 Melee, Ranged and defence die against Enemies.
    bonuses:
      - { to: melee, amount: 1, when: against-enemies }
      - { to: ranged, amount: 1, when: against-enemies }
      - { to: defence, amount: 1, when: against-enemies }
  - id: whirlwind
    name: Whirlwind
    text: Roll 3 dice at every foe within arm's reach.
    action: { effect: strike, dice: 3, damage: 1, range: 1, spread: all }
  - id: no-quarter
    name: No Quarter
    text: +1 Ranged die against a wounded foe.
    bonuses: [{ to: ranged, amount: 1, when: against-wounded }]
`;
