import { z } from 'zod';
import { sameJson } from '../../engine/json';
import { checkPack, describeFault, readPack } from './pack/read';
import type { Pack } from './pack/types';
import { hasLessonCards } from './rules/lesson';
import { coreRulesOf } from './rules/versions';
import { SCENARIO_NUMBERS } from './state';
import type { SkullTalesOptions } from './types';

const LOBBY_SCENARIOS = ['chosen', ...SCENARIO_NUMBERS] as const;

function scenarioAmong(choices: readonly SkullTalesOptions['scenario'][]): z.ZodType<SkullTalesOptions['scenario']> {
  // A form or a command line gives the number as text.
  const asNumber = (value: unknown): unknown => SCENARIO_NUMBERS.find((number) => String(number) === value) ?? value;
  // The lobby's form is made from the JSON Schema, which leaves the lesson out.
  return z.preprocess(asNumber, z.literal(choices).meta({ enum: LOBBY_SCENARIOS }));
}

/** A host sends a file's text. What is kept is the pack itself, so that a match never depends on the file again. */
function packFrom(given: unknown, context: z.RefinementCtx): Pack {
  if (typeof given === 'string') {
    const reading = readPack(given);
    if (reading.ok) return reading.pack;
    for (const fault of reading.faults) context.addIssue({ code: 'custom', message: describeFault(fault) });
  } else {
    const checked = checkPack(given);
    if (checked.ok) return checked.pack;
    for (const { path, message } of checked.faults) context.addIssue({ code: 'custom', path: [...path], message });
  }
  return z.NEVER;
}

export function optionsFor(version: number, builtIn: () => Pack): z.ZodType<SkullTalesOptions> {
  const scenario = scenarioAmong(coreRulesOf({ version }).lesson ? [...LOBBY_SCENARIOS, 'lesson'] : LOBBY_SCENARIOS);
  // The lobby sends the pack back with each change of scenario, and our own needs no checking.
  const pack = z
    .unknown()
    .transform((given, context) => (sameJson(builtIn(), given) ? builtIn() : packFrom(given, context)));
  return z
    .strictObject({ scenario: scenario.default('chosen'), pack: pack.default(builtIn) })
    .refine((options) => options.scenario !== 'lesson' || hasLessonCards(options.pack), {
      path: ['scenario'],
      message: 'The lesson needs cards that this pack does not have. Use the built-in pack.',
      params: { reason: 'lessonCards' },
      when: ({ issues }) => issues.length === 0,
    });
}
