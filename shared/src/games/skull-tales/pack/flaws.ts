import type { z } from 'zod';
import { problem, type Problem, type ProblemCode } from './problems';
import type { Path } from './yaml';

const MAX_QUOTE_LENGTH = 40;
const KINDS: Readonly<Record<string, ProblemCode>> = {
  object: 'notAGroup',
  record: 'notAGroup',
  array: 'notAList',
  string: 'notWords',
  boolean: 'notYesOrNo',
};

/** Something wrong in a pack, by its place in the data. A file's reader turns that into a line. */
export interface Flaw extends Problem {
  readonly path: Path;
  /** For a flaw in a map: the line of its drawing, counted from 0. */
  readonly drawingLine?: number;
}

/** Puts what the schema found into words for whoever wrote the file. */
export function flawsOf(issue: z.core.$ZodIssue): Flaw[] {
  const { path } = issue;
  if (issue.code !== 'unrecognized_keys') return [{ path, ...problemOf(issue) }];
  return issue.keys.map((key) => ({ path: [...path, key], ...problem('unknownField', { field: quoted(key) }) }));
}

export function quoted(text: string): string {
  return JSON.stringify(text.length > MAX_QUOTE_LENGTH ? `${text.slice(0, MAX_QUOTE_LENGTH)}…` : text);
}

function problemOf(issue: z.core.$ZodIssue): Problem {
  const { path, input } = issue;
  const field = path.findLast((key) => typeof key === 'string');
  if (field === undefined) return problem('notAPack');
  const [code, figures] = complaintOf(issue, field);
  const said = problem(code, { ...figures, field: quoted(field) });
  // The English also names an entry of a list, and repeats a wrong word. On a page the line's number does as much.
  const entry = path.at(-1) === field ? '' : 'Each entry of ';
  const given =
    typeof input === 'string' && (code === 'notWhole' || code === 'notAChoice') ? `, not ${quoted(input)}` : '';
  return { ...said, message: `${entry}${said.message.slice(0, -1)}${given}.` };
}

function complaintOf(issue: z.core.$ZodIssue, field: string): readonly [ProblemCode, Problem['values']?] {
  if (issue.code === 'invalid_key') return ['notALanguage'];
  if (issue.input === undefined || issue.input === null) return ['missing'];
  switch (issue.code) {
    case 'invalid_type':
      return [KINDS[issue.expected] ?? 'notAGroup'];
    case 'invalid_value':
      return issue.values.length > 1 ? ['notAChoice', { choices: issue.values.join(', ') }] : ['format'];
    case 'too_big':
      if (issue.exact) return ['notThree'];
      return [issue.origin === 'array' ? 'manyEntries' : 'manyCharacters', { most: Number(issue.maximum) }];
    case 'too_small':
      return [issue.exact ? 'notThree' : 'empty'];
    case 'invalid_format':
      return [field === 'mark' ? 'notALetter' : 'notAnId'];
    case 'custom':
      return ['notWhole', { ...issue.params }];
    default:
      return ['noEffect'];
  }
}
