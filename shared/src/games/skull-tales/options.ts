import { z } from 'zod';
import { checkPack, describeFault, readPack } from './pack/read';
import type { Pack } from './pack/types';
import { SCENARIO_NUMBERS } from './state';
import type { SkullTalesOptions } from './types';

/** A form or a command line gives the number as text. */
const scenario = z.preprocess(
  (value) => SCENARIO_NUMBERS.find((number) => String(number) === value) ?? value,
  z.literal(['chosen', ...SCENARIO_NUMBERS]),
);

/** A host sends a file's text. What is kept is the pack itself, so that a match never depends on the file again. */
const pack = z.unknown().transform((given, context): Pack => {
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
});

export function optionsWith(builtIn: () => Pack): z.ZodType<SkullTalesOptions> {
  return z.strictObject({ scenario: scenario.default('chosen'), pack: pack.default(builtIn) });
}
