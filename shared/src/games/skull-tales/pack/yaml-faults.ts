import { CST, type YAMLError } from 'yaml';
import type { PackFault } from '../../../engine/game';

/** A fault, at an offset in the file. */
interface Found {
  readonly offset: number;
  readonly message: string;
}

const TAB = 'This line is indented with a tab. YAML allows only spaces there, two for each level.';

/**
 * The first fault of syntax, since one sets off many more that would only mislead. The parser reports where it gave
 * up, which for something left open may be the end of the file, so those faults are traced to where they began.
 */
export function syntaxFault(text: string, tokens: readonly CST.Token[], error: YAMLError): PackFault {
  const [offset] = error.pos;
  const line = lineAt(text, offset);
  const opened = leftOpen(tokens).find((found) => found.offset <= offset);
  const fault = opened
    ? { line: lineAt(text, opened.offset), message: opened.message }
    : (layoutFault(text, line) ?? { line, message: `This is not valid YAML: ${error.message}.` });
  return tabFault(text, fault.line) ?? fault;
}

/** The first line up to `last` that is indented with a tab. Blank lines and comments may be. */
export function tabFault(text: string, last: number): PackFault | null {
  const index = text.split('\n', last).findIndex((line) => /^ *\t[ \t]*[^\s#]/.test(line));
  return index < 0 ? null : { line: index + 1, message: TAB };
}

function lineAt(text: string, offset: number): number {
  return text.slice(0, Math.min(offset, text.trimEnd().length)).split('\n').length;
}

/** Quotes and brackets that are never closed, with quotes first, since one swallows the bracket after it. */
function leftOpen(tokens: readonly CST.Token[]): Found[] {
  const quotes: Found[] = [];
  const brackets: Found[] = [];
  const note = (token: CST.Token | null | undefined): void => {
    if (token?.type === 'double-quoted-scalar' || token?.type === 'single-quoted-scalar') {
      const quote = token.source.charAt(0);
      const isClosed = token.source.length > 1 && token.source.endsWith(quote) && !/\n.*:/.test(token.source);
      if (!isClosed) quotes.push({ offset: token.offset, message: notClosed(`quote ${quote}`) });
    } else if (token?.type === 'flow-collection') {
      const closer = token.start.source === '{' ? '}' : ']';
      if (token.end[0]?.source === closer) return;
      brackets.push({ offset: token.offset, message: notClosed(`bracket ${token.start.source}`) });
    }
  };
  for (const token of tokens) {
    if (token.type === 'document') CST.visit(token, ({ key, value }) => [key, value].forEach(note));
  }
  return [...quotes, ...brackets];
}

function notClosed(what: string): string {
  return `This is not valid YAML: the ${what} that opens on this line is never closed.`;
}

/** A slip of layout at or above `last`. The parser notices these on a later line, or names them only in its own terms. */
export function layoutFault(text: string, last: number): PackFault | null {
  const lines = text.split('\n', last + 1);
  for (const [index, here] of lines.entries()) {
    const message = layoutSlip(lines[index - 1] ?? '', here, lines[index + 1] ?? '');
    if (message !== null) return { line: index + 1, message };
  }
  return null;
}

function layoutSlip(above: string, here: string, below: string): string | null {
  if (/^ *map: *$/i.test(here) && /^ *\+--/.test(below)) return 'A drawing needs a bar after its name: "map: |".';
  if (/^ *(-|[–—] ?)id:/i.test(here) || (/^ *id:/i.test(here) && /^ *(\w+: *)?$/.test(above))) {
    return 'A card starts with a plain dash and a space: "- id:".';
  }
  if (!/^[ -]*\w+: +[^\s|>#]/.test(above) || /[{[,] *$/.test(above)) return null;
  const step = fieldColumn(here) - fieldColumn(above);
  return step > 0 || step === -1 ? 'This field does not line up with the one above it.' : null;
}

/** Where a line's field name starts; not a number if it has none. */
function fieldColumn(line: string): number {
  return /^[ -]*(?=\w+:)/.exec(line)?.[0].length ?? NaN;
}
