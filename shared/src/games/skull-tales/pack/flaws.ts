import type { z } from 'zod';
import type { Path } from './yaml';

const MAX_QUOTE_LENGTH = 40;
const KINDS: Readonly<Record<string, string>> = {
  object: 'a group of fields, each written as name: value',
  array: 'a list',
  string: 'text',
  boolean: 'true or false',
};

/** Something wrong in a pack, by its place in the data. A file's reader turns that into a line. */
export interface Flaw {
  readonly path: Path;
  readonly message: string;
  /** For a flaw in a map: the line of its drawing, counted from 0. */
  readonly drawingLine?: number;
}

/** Puts what the schema found into words for whoever wrote the file. */
export function flawsOf(issue: z.core.$ZodIssue): Flaw[] {
  const { path } = issue;
  if (issue.code !== 'unrecognized_keys') return [{ path, message: `${subjectOf(path)} ${complaintOf(issue)}.` }];
  return issue.keys.map((key) => ({ path: [...path, key], message: `Unknown field ${quoted(key)}.` }));
}

export function quoted(text: string): string {
  return JSON.stringify(text.length > MAX_QUOTE_LENGTH ? `${text.slice(0, MAX_QUOTE_LENGTH)}…` : text);
}

function subjectOf(path: Path): string {
  const field = path.findLast((key) => typeof key === 'string');
  if (field === undefined) return 'A pack';
  return path.at(-1) === field ? quoted(field) : `Each entry of ${quoted(field)}`;
}

function complaintOf(issue: z.core.$ZodIssue): string {
  const { input, message } = issue;
  if (input === undefined || input === null) return 'is missing';
  const given = typeof input === 'string' ? `, not ${quoted(input)}` : '';
  switch (issue.code) {
    case 'invalid_type':
      return issue.expected in KINDS ? `must be ${KINDS[issue.expected]}` : `${message}${given}`;
    case 'invalid_value':
      return issue.values.length > 1 ? `must be one of ${issue.values.join(', ')}${given}` : message;
    case 'too_big':
      if (issue.exact) return message;
      return `may have at most ${issue.maximum} ${issue.origin === 'array' ? 'entries' : 'characters'}`;
    case 'too_small':
      return issue.exact ? message : 'is empty';
    default:
      return message;
  }
}
