import { utf8ToBytes } from '@noble/hashes/utils.js';
import type { PackFault } from '../../../engine/game';
import { itemAt } from '../../../engine/lists';
import { SCENARIO_NUMBERS } from '../state';
import { cardFlaws } from './card-flaws';
import { flawsOf, type Flaw } from './flaws';
import { scenarioFlaws } from './map-flaws';
import { problem, type LineFault, type Problem } from './problems';
import { packShape } from './shape';
import type { Pack } from './types';
import { readYaml } from './yaml';

export const MAX_PACK_BYTES = 128 * 1024;
const MAX_FAULTS = 50;

type Outcome<Fault> =
  { readonly ok: true; readonly pack: Pack } | { readonly ok: false; readonly faults: readonly Fault[] };

/** Reads a pack's file. Faults come in the order of their lines. */
export function readPack(text: string): Outcome<LineFault> {
  const unreadable = textFault(text);
  if (unreadable !== null) return { ok: false, faults: [{ line: 1, ...unreadable }] };
  const source = readYaml(plainText(text));
  if (source.faults.length > 0) return { ok: false, faults: source.faults.slice(0, MAX_FAULTS) };

  const checked = checkPack(source.data);
  if (checked.ok) return checked;
  const faults = checked.faults.map(({ path, drawingLine, ...said }) => ({
    // A drawing starts on the line under its "map: |".
    line: source.lineOf(path) + (drawingLine === undefined ? 0 : drawingLine + 1),
    ...said,
  }));
  return { ok: false, faults: faults.sort((one, other) => one.line - other.line) };
}

/** Checks a pack that is already data, as it is in a match's options. */
export function checkPack(data: unknown): Outcome<Flaw> {
  const parsed = packShape.safeParse(data, { reportInput: true });
  if (!parsed.success) return { ok: false, faults: parsed.error.issues.flatMap(flawsOf).slice(0, MAX_FAULTS) };
  const pack = parsed.data;
  const inScenarios = SCENARIO_NUMBERS.flatMap((number, index) =>
    scenarioFlaws(pack, itemAt(pack.scenarios, index), number).map((flaw) => ({
      ...flaw,
      path: ['scenarios', index, ...flaw.path],
    })),
  );
  const faults = [...cardFlaws(pack), ...inScenarios].slice(0, MAX_FAULTS);
  return faults.length > 0 ? { ok: false, faults } : { ok: true, pack };
}

export function describeFault({ line, message }: PackFault): string {
  return `Line ${line}: ${message}`;
}

function textFault(text: string): Problem | null {
  if (text.length > MAX_PACK_BYTES || utf8ToBytes(text).length > MAX_PACK_BYTES) {
    return problem('tooLarge', { kilobytes: MAX_PACK_BYTES / 1024 });
  }
  return text.includes('\0') ? problem('notText') : null;
}

/** Undoes what editors add: a byte order mark, their own line endings, and spaces that only look like spaces. */
function plainText(text: string): string {
  return text
    .replace(/^\ufeff+/, '')
    .replace(/\r*\n|\r/g, '\n')
    .replaceAll('\u00a0', ' ');
}
