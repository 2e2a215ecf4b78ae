export const PIRATES = `
pirates:
  - id: anne
    name: Anne
    title: Houndmistress
    companion: ember
    cost: 34
    health: 6
    initiative: 7
    movement: 5
    strength: 2
    agility: 3
    intelligence: 3
    melee: { dice: 3, damage: 1 }
    ranged: { dice: 2, range: 4, damage: 1 }
    skills: [pack-tactics]
    look: { body: woman, skin: pale, hair: long, colour: red, hat: tricorn, coat: green, prop: cutlass }
  - id: ember
    name: Ember
    title: Ship's dog
    role: pet
    health: 4
    initiative: 7
    movement: 7
    strength: 2
    agility: 4
    intelligence: 1
    melee: { dice: 3, damage: 1 }
    skills: [slippery]
    look: { body: dog, skin: tan, hair: short, colour: red, coat: red, prop: bone }
  - id: jolly
    name: Jolly
    title: Elder twin
    companion: roger
    cost: 38
    health: 5
    initiative: 5
    movement: 5
    strength: 2
    agility: 3
    intelligence: 2
    melee: { dice: 3, damage: 1 }
    skills: [back-to-back]
    look: { body: woman, skin: tan, hair: braids, colour: blond, hat: bandana, coat: orange, feature: earring, prop: axe }
  - id: roger
    name: Roger
    title: Younger twin
    role: twin
    health: 4
    initiative: 5
    movement: 5
    strength: 2
    agility: 3
    intelligence: 2
    melee: { dice: 2, damage: 1 }
    ranged: { dice: 2, range: 4, damage: 1 }
    skills: [egged-on]
    look: { skin: tan, hair: short, colour: blond, hat: bandana, coat: orange, prop: pistol }
  - id: isabeau
    name: Isabeau Vane
    title: Duellist
    cost: 35
    health: 6
    initiative: 11
    movement: 5
    strength: 2
    agility: 4
    intelligence: 3
    melee: { dice: 4, damage: 1 }
    skills: [parry]
    look: { body: woman, skin: olive, hair: curls, colour: black, hat: plumed, coat: purple, feature: scar, prop: rapier }
  - id: okoro
    name: Deadeye Okoro
    title: Sharpshooter
    cost: 31
    health: 5
    initiative: 6
    movement: 5
    strength: 2
    agility: 3
    intelligence: 3
    melee: { dice: 2, damage: 1 }
    ranged: { dice: 3, range: 7, damage: 1 }
    skills: [crows-nest, silver-bullet]
    look: { skin: dark, hair: none, colour: black, beard: goatee, hat: tricorn, coat: teal, feature: eyepatch, prop: musket }
  - id: tobias
    name: Big Tobias
    title: Brute
    cost: 32
    health: 10
    initiative: 1
    movement: 4
    strength: 5
    agility: 2
    intelligence: 1
    melee: { dice: 2, damage: 2 }
    skills: [rough]
    look: { skin: pale, hair: none, colour: red, beard: full, coat: brown, feature: tattoo, prop: anchor }
  - id: marrow
    name: Doc Marrow
    title: Surgeon
    cost: 26
    health: 7
    initiative: 5
    movement: 5
    strength: 2
    agility: 3
    intelligence: 4
    melee: { dice: 3, damage: 1 }
    skills: [sawbones, anatomy]
    look: { skin: pale, hair: short, colour: grey, beard: moustache, coat: white, feature: spectacles, prop: bandage }
  - id: wren
    name: Wren
    title: Acrobat
    cost: 26
    health: 6
    initiative: 12
    movement: 6
    strength: 2
    agility: 5
    intelligence: 3
    melee: { dice: 3, damage: 1 }
    ranged: { dice: 2, range: 3, damage: 1 }
    skills: [tumble, sure-footed]
    look: { body: woman, skin: brown, hair: short, colour: black, coat: gold, feature: earring, prop: rope }
  - id: fuse
    name: Little Fuse
    title: Powder monkey
    cost: 24
    health: 5
    initiative: 8
    movement: 6
    strength: 1
    agility: 4
    intelligence: 2
    melee: { dice: 2, damage: 1 }
    ranged: { dice: 2, range: 4, damage: 1 }
    skills: [powder-keg]
    look: { skin: brown, hair: curls, colour: brown, hat: cap, coat: red, prop: bomb }
  - id: kaimana
    name: Kaimana
    title: Harpooner
    cost: 30
    health: 8
    initiative: 4
    movement: 5
    strength: 4
    agility: 3
    intelligence: 2
    melee: { dice: 4, damage: 1 }
    skills: [harpoon-line, swimmer]
    look: { skin: brown, hair: bun, colour: black, coat: blue, feature: tattoo, prop: harpoon }
  - id: bess
    name: Blunderbuss Bess
    title: Scattergunner
    cost: 30
    health: 7
    initiative: 3
    movement: 5
    strength: 3
    agility: 2
    intelligence: 2
    melee: { dice: 2, damage: 1 }
    ranged: { dice: 4, range: 2, damage: 1 }
    skills: [point-blank]
    look: { body: woman, skin: tan, hair: bun, colour: brown, hat: bicorne, coat: brown, prop: blunderbuss }
  - id: grimsby
    name: Bosun Grimsby
    title: Shield of the gang
    cost: 27
    health: 9
    initiative: 3
    movement: 5
    strength: 4
    agility: 2
    intelligence: 3
    melee: { dice: 3, damage: 1 }
    skills: [hold-the-line, back-to-back]
    look: { skin: olive, hair: short, colour: grey, beard: full, hat: cap, coat: blue, feature: scar, prop: hammer }
  - id: gumbo
    name: Mama Gumbo
    title: Cook
    cost: 25
    health: 9
    initiative: 2
    movement: 5
    strength: 4
    agility: 2
    intelligence: 3
    melee: { dice: 3, damage: 1 }
    skills: [iron-belly]
    look: { body: woman, skin: dark, hair: curls, colour: grey, hat: bandana, coat: white, feature: earring, prop: ladle }
  - id: sigrun
    name: Red Sigrun
    title: Berserker
    cost: 31
    health: 7
    initiative: 6
    movement: 5
    strength: 4
    agility: 3
    intelligence: 1
    melee: { dice: 3, damage: 1 }
    skills: [red-mist]
    look: { body: woman, skin: pale, hair: braids, colour: red, coat: red, feature: tattoo, prop: axe }
  - id: silk
    name: Silk
    title: Cutthroat
    cost: 28
    health: 6
    initiative: 10
    movement: 6
    strength: 2
    agility: 4
    intelligence: 3
    melee: { dice: 3, damage: 1 }
    skills: [stiletto, backstab]
    look: { skin: olive, hair: long, colour: black, beard: stubble, hat: hood, coat: black, prop: dagger }
  - id: eel
    name: Nico the Eel
    title: Smuggler
    cost: 22
    health: 6
    initiative: 9
    movement: 6
    strength: 2
    agility: 4
    intelligence: 4
    melee: { dice: 3, damage: 1 }
    ranged: { dice: 2, range: 3, damage: 1 }
    skills: [porter, slippery]
    look: { skin: tan, hair: curls, colour: black, beard: moustache, hat: cap, coat: green, feature: earring, prop: bottle }
  - id: finn
    name: Fiddler Finn
    title: Shantyman
    cost: 23
    health: 7
    initiative: 8
    movement: 5
    strength: 2
    agility: 3
    intelligence: 5
    melee: { dice: 3, damage: 1 }
    skills: [shanty, screech]
    look: { skin: pale, hair: long, colour: brown, beard: goatee, hat: plumed, coat: gold, prop: fiddle }
  - id: pike
    name: Sergeant Pike
    title: Deserter
    cost: 33
    health: 7
    initiative: 4
    movement: 5
    strength: 3
    agility: 2
    intelligence: 2
    melee: { dice: 3, damage: 1 }
    ranged: { dice: 2, range: 5, damage: 1 }
    skills: [cuirass]
    look: { skin: tan, hair: short, colour: white, beard: moustache, hat: tricorn, coat: red, feature: scar, prop: shield }
  - id: odile
    name: Mother Odile
    title: Sea witch
    cost: 28
    health: 6
    initiative: 7
    movement: 5
    strength: 1
    agility: 2
    intelligence: 5
    melee: { dice: 2, damage: 1 }
    ranged: { dice: 2, range: 5, damage: 1 }
    skills: [evil-eye, poultice]
    look: { body: woman, skin: dark, hair: long, colour: white, hat: hood, coat: purple, feature: tattoo, prop: charm }
  - id: yusuf
    name: Yusuf Reis
    title: Monster hunter
    cost: 29
    health: 7
    initiative: 6
    movement: 5
    strength: 3
    agility: 3
    intelligence: 3
    melee: { dice: 3, damage: 1 }
    ranged: { dice: 2, range: 4, damage: 1 }
    skills: [monster-hunter]
    look: { skin: olive, hair: short, colour: black, beard: full, hat: bandana, coat: teal, feature: scar, prop: hook }
  - id: mei
    name: Two-Blade Mei
    title: Sword dancer
    cost: 33
    health: 7
    initiative: 9
    movement: 5
    strength: 2
    agility: 4
    intelligence: 2
    melee: { dice: 4, damage: 1 }
    skills: [whirlwind]
    look: { body: woman, skin: tan, hair: bun, colour: black, coat: teal, prop: cutlass }
  - id: corvo
    name: Captain Corvo
    title: Pistolier
    cost: 36
    health: 7
    initiative: 10
    movement: 5
    strength: 3
    agility: 3
    intelligence: 4
    melee: { dice: 3, damage: 1 }
    ranged: { dice: 3, range: 4, damage: 1 }
    skills: [no-quarter]
    look: { skin: brown, hair: long, colour: black, beard: full, hat: bicorne, coat: black, feature: eyepatch, prop: pistol }
`;
