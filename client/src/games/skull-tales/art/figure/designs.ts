import type { Look, Prop } from '@three-skulls/shared/games/skull-tales/pack/look';
import type { BUILDS, STANCES } from './builds';
import type { Hat } from './head';
import type { Held } from './held';

/** A limb's two directions, then what the hand holds and how many degrees outwards from upright it points. */
export type Arm = readonly [upper: number, lower: number, held?: Held, tilt?: number];

export type Garb = 'coat' | 'uniform' | 'stripes' | 'vest' | 'bare' | 'apron' | 'skirt' | 'robe' | 'cloak';

/** All that makes a figure's outline. Left and right are the picture's. */
export interface Design {
  readonly build: keyof typeof BUILDS;
  readonly garb: Garb;
  readonly hat: Hat;
  readonly stance: keyof typeof STANCES;
  readonly left: Arm;
  readonly right: Arm;
  /** In degrees to the right. */
  readonly lean?: number;
  readonly hasPegLeg?: boolean;
}

const ON_HIP: Arm = [55, -45];

/**
 * The built-in cast, by hat, coat and prop. A pack has no field for a pose, and may give a built-in id to someone
 * quite different, so a design follows the look.
 */
const CAST: Readonly<Record<string, Design>> = {
  'tricorn green cutlass': {
    build: 'slim',
    garb: 'coat',
    hat: 'tricorn',
    stance: 'easy',
    left: ON_HIP,
    right: [70, 130, 'cutlass', 16],
  },
  'bandana orange axe': {
    build: 'average',
    garb: 'stripes',
    hat: 'bandana',
    stance: 'wide',
    left: [40, 150, 'axe', 22],
    right: ON_HIP,
    lean: -5,
  },
  'bandana orange pistol': {
    build: 'lanky',
    garb: 'stripes',
    hat: 'headband',
    stance: 'easy',
    left: [20, 5],
    right: [88, 92, 'pistol', 88],
    lean: -7,
  },
  'plumed purple rapier': {
    build: 'slim',
    garb: 'coat',
    hat: 'plumed',
    stance: 'lunge',
    left: [95, 165],
    right: [60, 110, 'rapier', 42],
    lean: 8,
  },
  'tricorn teal musket': {
    build: 'lanky',
    garb: 'coat',
    hat: 'slouch',
    stance: 'kneel',
    left: [5, -95],
    right: [30, 125, 'musket', 66],
  },
  'none brown anchor': {
    build: 'huge',
    garb: 'bare',
    hat: 'none',
    stance: 'wide',
    left: [35, -15],
    right: [25, 165, 'anchor', 6],
  },
  'none white bandage': {
    build: 'lanky',
    garb: 'apron',
    hat: 'stovepipe',
    stance: 'attention',
    left: [35, 150, 'saw', 25],
    right: [25, 15, 'bandage', 0],
    lean: 7,
  },
  'none gold rope': {
    build: 'slim',
    garb: 'vest',
    hat: 'ponytail',
    stance: 'arabesque',
    left: [85, 100],
    right: [95, 150, 'rope', 10],
    lean: 16,
  },
  'cap red bomb': {
    build: 'child',
    garb: 'stripes',
    hat: 'cap',
    stance: 'run',
    left: [70, 20],
    right: [70, 95, 'bomb', 40],
    lean: 8,
  },
  'none blue harpoon': {
    build: 'strong',
    garb: 'bare',
    hat: 'none',
    stance: 'lunge',
    left: [80, 170, 'harpoon', -8],
    right: [50, 110],
    lean: -6,
  },
  'bicorne brown blunderbuss': {
    build: 'round',
    garb: 'skirt',
    hat: 'bicorn',
    stance: 'easy',
    left: [20, -70],
    right: [10, 70, 'blunderbuss', 62],
    lean: -6,
  },
  'cap blue hammer': {
    build: 'squat',
    garb: 'coat',
    hat: 'souwester',
    stance: 'easy',
    left: ON_HIP,
    right: [50, 120, 'hammer', 14],
    hasPegLeg: true,
  },
  'bandana white ladle': {
    build: 'round',
    garb: 'apron',
    hat: 'toque',
    stance: 'easy',
    left: [50, 40, 'pan', 150],
    right: [70, 150, 'ladle', 6],
  },
  'none red axe': {
    build: 'strong',
    garb: 'vest',
    hat: 'horns',
    stance: 'wide',
    left: [65, 135, 'axe', 14],
    right: [65, 135, 'axe', 14],
  },
  'hood black dagger': {
    build: 'slim',
    garb: 'cloak',
    hat: 'hood',
    stance: 'crouch',
    left: [80, 50, 'dagger', 160],
    right: [55, 105, 'dagger', 50],
    lean: 14,
  },
  'cap green bottle': {
    build: 'lanky',
    garb: 'vest',
    hat: 'fez',
    stance: 'run',
    left: [100, 150, 'keg', 22],
    right: [40, 95, 'bottle', 150],
    lean: 12,
  },
  'plumed gold fiddle': {
    build: 'average',
    garb: 'coat',
    hat: 'beret',
    stance: 'kick',
    left: [70, 140, 'bow', 25],
    right: [90, 115, 'fiddle', 55],
    lean: -12,
  },
  'tricorn red shield': {
    build: 'average',
    garb: 'uniform',
    hat: 'morion',
    stance: 'wide',
    left: [40, 120, 'dagger', 20],
    right: [45, 70, 'shield', 0],
  },
  'hood purple charm': {
    build: 'slim',
    garb: 'robe',
    hat: 'witch',
    stance: 'attention',
    left: [60, 125, 'charm', 0],
    right: [50, 120],
  },
  'bandana teal hook': {
    build: 'strong',
    garb: 'cloak',
    hat: 'turban',
    stance: 'easy',
    left: ON_HIP,
    right: [35, 125, 'hook', 4],
  },
  'none teal cutlass': {
    build: 'slim',
    garb: 'coat',
    hat: 'ribbons',
    stance: 'crane',
    left: [65, 75, 'dagger', 140],
    right: [85, 120, 'cutlass', 25],
    lean: -6,
  },
  'bicorne black pistol': {
    build: 'strong',
    garb: 'coat',
    hat: 'bicorn',
    stance: 'wide',
    left: [80, 110, 'parrot', 0],
    right: [70, 125, 'pistol', 40],
  },
  'tricorn red musket': {
    build: 'average',
    garb: 'uniform',
    hat: 'shako',
    stance: 'attention',
    left: [8, 0],
    right: [25, 60, 'musket', 2],
  },
  'bicorne red rapier': {
    build: 'round',
    garb: 'uniform',
    hat: 'bicorn',
    stance: 'attention',
    left: ON_HIP,
    right: [60, 130, 'rapier', 22],
    lean: -5,
  },
  'hood brown pistol': {
    build: 'strong',
    garb: 'cloak',
    hat: 'hood',
    stance: 'wide',
    left: [60, -20, 'rope', 190],
    right: [50, 100, 'pistol', 80],
  },
  'bandana brown cutlass': {
    build: 'lanky',
    garb: 'vest',
    hat: 'bandana',
    stance: 'crouch',
    left: [75, 10],
    right: [75, 140, 'cutlass', 28],
    lean: -8,
  },
};

const STOCK_BUILDS: Readonly<Record<Look['hair'], Design['build']>> = {
  none: 'strong',
  short: 'average',
  long: 'slim',
  braids: 'average',
  curls: 'round',
  bun: 'lanky',
};

const STOCK_OUTFITS: Readonly<Record<Look['hat'], Pick<Design, 'garb' | 'hat' | 'stance'>>> = {
  none: { garb: 'vest', hat: 'none', stance: 'wide' },
  tricorn: { garb: 'coat', hat: 'tricorn', stance: 'easy' },
  bicorne: { garb: 'uniform', hat: 'bicorn', stance: 'easy' },
  bandana: { garb: 'stripes', hat: 'bandana', stance: 'wide' },
  plumed: { garb: 'coat', hat: 'plumed', stance: 'lunge' },
  cap: { garb: 'stripes', hat: 'cap', stance: 'easy' },
  hood: { garb: 'cloak', hat: 'hood', stance: 'wide' },
};

const AIMED: readonly Prop[] = ['pistol', 'musket', 'blunderbuss', 'spyglass'];
const CARRIED: readonly Prop[] = ['bandage', 'boots', 'shield', 'armour', 'fiddle'];

function armWith(prop: Prop): Arm {
  if (AIMED.includes(prop)) return [30, 115, prop, 55];
  return CARRIED.includes(prop) ? [45, 80, prop, 0] : [60, 120, prop, 18];
}

/** One of the cast, or else a figure put together from what any pack says of it. */
export function designOf({ body, hair, hat, coat, prop }: Look): Design {
  const outfit = STOCK_OUTFITS[hat];
  if (body === 'wraith')
    return { ...outfit, build: 'lanky', garb: 'robe', left: [95, 130], right: armWith(prop), lean: 8 };
  return CAST[`${hat} ${coat} ${prop}`] ?? { ...outfit, build: STOCK_BUILDS[hair], left: ON_HIP, right: armWith(prop) };
}
