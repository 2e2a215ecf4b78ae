import { Refusal, type RefusalCode, type RefusalDetail } from '../protocol/errors';
import type { core, ZodType } from 'zod';

const MAX_FAULTS_TOLD = 20;
const MAX_FAULT_LENGTH = 400;
/** An emoji of a family takes 11 code units, and nothing honest takes many more. */
const MAX_UNITS_IN_A_CHARACTER = 12;

/** Control characters, half characters, and the marks that would reverse the text around them. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]/gu;
const VISIBLE = /[^\s\p{M}\p{Default_Ignorable_Code_Point}]/u;

/** Parses what a client sent, or refuses it with a line for each fault. */
export function parseInput<Output>(schema: ZodType<Output>, input: unknown, code: RefusalCode = 'bad-request'): Output {
  const parsed = schema.safeParse(input);
  if (parsed.success) return parsed.data;
  const faults = parsed.error.issues
    .slice(0, MAX_FAULTS_TOLD)
    .map(({ path, message }) =>
      (path.length > 0 ? `${path.join('.')}: ${message}` : message).slice(0, MAX_FAULT_LENGTH),
    );
  throw new Refusal(code, faults.join('\n'), parsed.error.issues.flatMap(detailOf)[0]);
}

/** A schema's own check may name its `reason` in its `params`. */
function detailOf(issue: core.$ZodIssue): RefusalDetail[] {
  const reason: unknown = issue.code === 'custom' && issue.params?.reason;
  return typeof reason === 'string' ? [{ reason }] : [];
}

export function printable(text: string): string {
  return text.replace(UNPRINTABLE, ' ').trim();
}

/** Counts characters as a reader does: an emoji, or a letter with its accents, is one. */
export function fitsIn(text: string, longest: number): boolean {
  if (text.length <= longest) return true;
  if (text.length > longest * MAX_UNITS_IN_A_CHARACTER) return false;
  // Not made as the file loads: the review's worker imports it, and Firefox before 125 has no segmenter.
  return [...new Intl.Segmenter().segment(text)].length <= longest;
}

export function readName(typed: string | undefined, longest: number): string {
  const name = printable(typed ?? '');
  if (!fitsIn(name, longest) || !VISIBLE.test(name))
    throw new Refusal('bad-name', `A name needs 1 to ${longest} characters.`, { reason: 'length', longest });
  return name;
}
