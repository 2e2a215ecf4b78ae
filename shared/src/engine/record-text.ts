import { reject, type Rejection } from './record';
import { decodeSavedText } from './saved-text';

const MAX_MEGABYTES = 8;
export const MAX_RECORD_BYTES = MAX_MEGABYTES * 2 ** 20;
/** No record comes near this, and hashing something far deeper would overflow the stack. */
const MAX_NESTING = 64;
/** A file that still ends like this was not cut short, even if it has lost a bracket further up. */
const ENDING = /"checksum":\s*"\w+"\s*}$/;

/** Reads a file's bytes as JSON, however an editor has saved them since. */
export function parseRecordFile(bytes: Uint8Array): { readonly ok: true; readonly data: unknown } | Rejection {
  if (bytes.length > MAX_RECORD_BYTES) return reject({ code: 'too-large', megabytes: MAX_MEGABYTES });
  const text = decodeSavedText(bytes).trim();
  if (text === '') return reject({ code: 'empty' });
  const { deepest, repaired } = scanBrackets(text);
  if (deepest > MAX_NESTING) return reject({ code: 'not-a-record' });
  const data = parseJson(text);
  if (data !== undefined) return { ok: true, data };
  const stopsEarly = repaired !== null && !ENDING.test(text) && parseJson(repaired) !== undefined;
  return reject({ code: stopsEarly ? 'cut-short' : 'not-json' });
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/**
 * Follows the brackets. If some are still open at the end, `repaired` is the text up to its last whole value with those
 * brackets closed. That parses when the file merely stops early, and not when it was damaged further up.
 */
function scanBrackets(text: string): { deepest: number; repaired: string | null } {
  const closers: string[] = [];
  let [deepest, wholeUpTo, inString] = [0, 0, false];
  for (let index = 0; index < text.length; index++) {
    const character = text.charAt(index);
    if (inString && character === '\\') index++;
    else if (character === '"') inString = !inString;
    else if (inString) continue;
    else if (character === ',') wholeUpTo = index;
    else if ('{[]}'.includes(character)) {
      if (character === '}' || character === ']') closers.pop();
      else deepest = Math.max(deepest, closers.push(character === '{' ? '}' : ']'));
      wholeUpTo = index + 1;
    }
  }
  return { deepest, repaired: closers.length === 0 ? null : text.slice(0, wholeUpTo) + closers.reverse().join('') };
}
