import { z } from 'zod';

const MAX_ID_LENGTH = 32;
/** Control characters, and the marks that would reverse the text around them. */
const UNPRINTABLE = /[\p{Cc}\p{Bidi_Control}]/gu;

/** YAML reads a name such as 1715 as a number. */
const text = z.preprocess((value) => (typeof value === 'number' ? String(value) : value), z.string());

/** Shown as typed, on one line. */
export function words(shortest: number, longest: number): z.ZodType<string> {
  const tidy = (typed: string): string => typed.replace(UNPRINTABLE, ' ').replace(/\s+/g, ' ').trim();
  return text.transform(tidy).pipe(z.string().min(shortest).max(longest));
}

/** What one card calls another by. Letter case does not count, and a space is a dash. */
export const id: z.ZodType<string> = text.transform(plainWord).pipe(
  z
    .string()
    .max(MAX_ID_LENGTH)
    .regex(/^[\p{L}\p{N}][\p{L}\p{N}-]*$/u),
);

/** Such as `de` or `pt-br`. */
export const languageCode: z.ZodString = z.string().regex(/^[a-z]{2,3}(-[a-z\d]{2,8}){0,2}$/);

export function oneOf<const Words extends readonly string[]>(choices: Words): z.ZodType<Words[number]> {
  return z.preprocess((value) => (typeof value === 'string' ? plainWord(value) : value), z.enum(choices));
}

export function whole(least: number, most: number): z.ZodType<number> {
  const fits = (value: unknown): boolean => Number.isInteger(value) && Number(value) >= least && Number(value) <= most;
  return z.custom<number>(fits, { params: { least, most } });
}

/** A list that may be left out, or left blank. */
export function optionalList<Item>(item: z.ZodType<Item>, longest: number): z.ZodType<Item[]> {
  return z.preprocess((value) => value ?? [], z.array(item).max(longest));
}

export function plainWord(typed: string): string {
  return typed
    .trim()
    .normalize()
    .toLowerCase()
    .replace(/[\s_]+/g, '-');
}
