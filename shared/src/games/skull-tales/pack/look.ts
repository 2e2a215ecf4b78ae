export const BODIES = ['man', 'woman', 'dog', 'skeleton', 'beast', 'wraith'] as const;
export const SKINS = ['pale', 'tan', 'olive', 'brown', 'dark'] as const;
export const HAIRS = ['none', 'short', 'long', 'braids', 'curls', 'bun'] as const;
export const HAIR_COLOURS = ['black', 'brown', 'red', 'blond', 'grey', 'white'] as const;
export const BEARDS = ['none', 'stubble', 'moustache', 'goatee', 'full'] as const;
export const HATS = ['none', 'tricorn', 'bicorne', 'bandana', 'plumed', 'cap', 'hood'] as const;
export const COATS = ['red', 'orange', 'gold', 'green', 'teal', 'blue', 'purple', 'brown', 'black', 'white'] as const;
export const FEATURES = ['none', 'eyepatch', 'scar', 'earring', 'spectacles', 'tattoo'] as const;
export const PROPS = [
  'cutlass',
  'rapier',
  'dagger',
  'axe',
  'hammer',
  'harpoon',
  'pistol',
  'musket',
  'blunderbuss',
  'bomb',
  'hook',
  'rope',
  'anchor',
  'bottle',
  'bandage',
  'spyglass',
  'shield',
  'armour',
  'boots',
  'fiddle',
  'ladle',
  'bone',
  'claw',
  'charm',
] as const;

/** A thing that a figure holds in its portrait, or the picture on a gear card. */
export type Prop = (typeof PROPS)[number];

/** The traits from which a portrait is painted. */
export interface Look {
  readonly body: (typeof BODIES)[number];
  readonly skin: (typeof SKINS)[number];
  readonly hair: (typeof HAIRS)[number];
  readonly colour: (typeof HAIR_COLOURS)[number];
  readonly beard: (typeof BEARDS)[number];
  readonly hat: (typeof HATS)[number];
  readonly coat: (typeof COATS)[number];
  readonly feature: (typeof FEATURES)[number];
  readonly prop: Prop;
}

/** What a pack need not spell out. */
export const PLAIN_LOOK: Look = {
  body: 'man',
  skin: 'tan',
  hair: 'short',
  colour: 'brown',
  beard: 'none',
  hat: 'none',
  coat: 'brown',
  feature: 'none',
  prop: 'cutlass',
};
