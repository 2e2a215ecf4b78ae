import { z } from 'zod';
import { MAX_SQUARES_ACROSS } from '../board/drawing';
import { SEATS } from '../rules/gangs';
import { MAX_MOVEMENT } from '../rules/stats';
import { SCENARIO_NUMBERS } from '../state';
import { id, languageCode, oneOf, optionalList, plainWord, whole, words } from './fields';
import { BEARDS, BODIES, COATS, FEATURES, HAIR_COLOURS, HAIRS, HATS, PLAIN_LOOK, PROPS, SKINS } from './look';
import { BEHAVIOURS, CONDITIONS, ROLES, SPREADS, STATS, TALENTS, THEMES, type Pack, type Worded } from './types';

const MAX_DICE = 8;
const MAX_RANGE = 12;
/** With more, one prompt could list more leaps than the engine allows. */
const MAX_LEAP = 3;
const MAX_DRAWING_LENGTH = 8000;

const name = words(1, 40);
const text = words(0, 200).default('');
const translatedText = translated({ name, text: words(0, 200) });
const dice = whole(1, MAX_DICE);
const attribute = whole(0, MAX_DICE);
const damage = whole(1, 5).default(1);
const range = whole(1, MAX_RANGE);
const friendRange = whole(0, MAX_RANGE).default(0);

const effect = z.preprocess(
  (value) => (hasEffect(value) ? { ...value, effect: plainWord(value.effect) } : value),
  z.discriminatedUnion('effect', [
    z.strictObject({ effect: z.literal('heal'), amount: whole(1, 10), range: friendRange }),
    z.strictObject({ effect: z.literal('guard'), dice, range: friendRange }),
    z.strictObject({ effect: z.literal('strike'), dice, damage, range, spread: oneOf(SPREADS).default('one') }),
    z.strictObject({ effect: z.literal('leap'), range: whole(1, MAX_LEAP) }),
    z.strictObject({ effect: z.literal('hook'), range: whole(2, MAX_RANGE) }),
  ]),
);

const bonus = z.strictObject({ to: oneOf(STATS), amount: whole(-3, 3), when: oneOf(CONDITIONS).default('always') });

const ability = {
  id,
  name,
  text,
  translations: translatedText,
  bonuses: optionalList(bonus, 4),
  talents: optionalList(oneOf(TALENTS), 4),
  action: effect.nullable().default(null),
};

const attributes = {
  health: whole(1, 30),
  movement: whole(1, MAX_MOVEMENT),
  strength: attribute,
  melee: z.strictObject({ dice, damage }),
  ranged: z.strictObject({ dice, range, damage }).nullable().default(null),
};

const look = z
  .strictObject({
    body: oneOf(BODIES).default(PLAIN_LOOK.body),
    skin: oneOf(SKINS).default(PLAIN_LOOK.skin),
    hair: oneOf(HAIRS).default(PLAIN_LOOK.hair),
    colour: oneOf(HAIR_COLOURS).default(PLAIN_LOOK.colour),
    beard: oneOf(BEARDS).default(PLAIN_LOOK.beard),
    hat: oneOf(HATS).default(PLAIN_LOOK.hat),
    coat: oneOf(COATS).default(PLAIN_LOOK.coat),
    feature: oneOf(FEATURES).default(PLAIN_LOOK.feature),
    prop: oneOf(PROPS).default(PLAIN_LOOK.prop),
  })
  .prefault({});

const pirate = z.strictObject({
  id,
  name,
  title: words(0, 40).default(''),
  translations: translated({ name, title: words(0, 40) }),
  role: oneOf(ROLES).default('pirate'),
  companion: id.nullable().default(null),
  cost: whole(0, 99).default(0),
  initiative: whole(0, 99),
  ...attributes,
  agility: attribute,
  intelligence: attribute,
  skills: optionalList(id, 2),
  look,
});

const enemyLine = z.strictObject({ ...attributes, defence: attribute.default(0) });

const enemy = z.strictObject({
  id,
  name,
  text,
  translations: translatedText,
  behaviour: oneOf(BEHAVIOURS),
  rises: z.boolean().default(false),
  normal: enemyLine,
  hard: enemyLine,
  look,
});

const tile = z.strictObject({
  name: id,
  theme: oneOf(THEMES),
  column: whole(1, MAX_SQUARES_ACROSS),
  row: whole(1, MAX_SQUARES_ACROSS),
  size: whole(1, MAX_SQUARES_ACROSS).default(5),
});

const enemyMark = z.strictObject({
  mark: z
    .string()
    .regex(/^[a-z]$/i)
    .toLowerCase(),
  enemy: id,
  players: whole(SEATS.min, SEATS.max).default(SEATS.min),
});

const scenario = z.strictObject({
  name,
  text,
  translations: translatedText,
  rounds: whole(1, 20),
  tiles: z.array(tile).min(1).max(36),
  legend: optionalList(enemyMark, 26),
  sleepers: z
    .strictObject({ tiles: optionalList(id, 36), alarm: id })
    .nullable()
    .default(null),
  map: z
    .string()
    .max(MAX_DRAWING_LENGTH)
    .transform((drawing) =>
      drawing
        .toLowerCase()
        .replace(/[^\S\n]+$/gm, '')
        .trimEnd(),
    ),
});

/** Fills in every default, and accepts its own output unchanged. */
export const packShape: z.ZodType<Pack> = z.strictObject({
  format: z.literal(1),
  name,
  skills: optionalList(z.strictObject({ ...ability, uses: whole(1, 9).nullable().default(null) }), 120),
  pirates: z.array(pirate).max(60),
  gear: optionalList(z.strictObject({ ...ability, prop: oneOf(PROPS).default('charm') }), 40),
  enemies: optionalList(enemy, 26),
  scenarios: z.array(scenario).length(SCENARIO_NUMBERS.length),
});

/** A card's words in other languages. Any of them may be left out. */
function translated(fields: Readonly<Record<string, z.ZodType<string>>>): z.ZodType<Worded['translations']> {
  const inOne = z.strictObject(fields).partial();
  return z.preprocess((value) => value ?? undefined, z.record(languageCode, inOne).optional()).optional();
}

function hasEffect(value: unknown): value is { readonly effect: string } {
  return typeof value === 'object' && value !== null && 'effect' in value && typeof value.effect === 'string';
}
