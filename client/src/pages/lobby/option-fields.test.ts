import { z } from 'zod';
import { fieldsOf } from './option-fields';

test('a zod schema gives a field for each option that a form can ask for', () => {
  const options = z.strictObject({
    loot: z.boolean().default(true),
    edition: z.enum(['standard', 'publisher']).default('standard'),
    scenario: z.union([z.literal('chosen'), z.literal([1, 2])]).default('chosen'),
    deck: z.strictObject({ cannons: z.int().min(0).max(20).default(6) }).prefault({}),
    notes: z.string().optional(),
  });

  expect(fieldsOf(z.toJSONSchema(options, { io: 'input' }))).toEqual([
    { name: 'loot', kind: 'switch' },
    { name: 'edition', kind: 'choice', values: ['standard', 'publisher'] },
    { name: 'scenario', kind: 'choice', values: ['chosen', 1, 2] },
    { name: 'deck', kind: 'group', fields: [{ name: 'cannons', kind: 'number', min: 0, max: 20 }] },
  ]);
});
