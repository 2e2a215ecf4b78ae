/** No 0, O, Q, 1, I or L; and one from each of 2/Z, 5/S, 8/B and U/V. Without vowels, no code spells a rude word. */
export const CODE_ALPHABET = '23456789CDFHJKMNPRTVWXY';
export const CODE_LENGTH = 6;

const LOOK_ALIKES: Readonly<Record<string, string>> = { Z: '2', S: '5', G: '6', B: '8', U: 'V' };
const CODE_IN_LINK = /\/t\/([\p{L}\p{N}-]+)/giu;

/** Reads a code as people type or paste it: any case, with spaces or dashes, or inside a link. */
export function readInviteCode(typed: string): string | null {
  const text = typed.normalize('NFKC');
  const inLink = [...text.matchAll(CODE_IN_LINK)].at(-1)?.[1];
  const characters = [...(inLink ?? text).toUpperCase().replace(/[^\p{L}\p{N}]/gu, '')];
  const code = characters.map((character) => LOOK_ALIKES[character] ?? character);
  return code.length === CODE_LENGTH && code.every((character) => CODE_ALPHABET.includes(character))
    ? code.join('')
    : null;
}

/** Where a table is, relative to the address of the site. */
export function tablePath(code: string): string {
  return `t/${code}`;
}

/** Where a table's HTTP routes are, relative to the address of the site. */
export function tableApiPath(code: string): string {
  return `api/tables/${encodeURIComponent(code)}`;
}
