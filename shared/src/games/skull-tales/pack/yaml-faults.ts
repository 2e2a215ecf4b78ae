import { CST, type ErrorCode, type YAMLError } from 'yaml';
import { problem, type LineFault, type Problem } from './problems';

/** The parser's own messages are in English, so a page words these kinds of fault itself. */
const KINDS: Partial<Record<ErrorCode, string>> = {
  BAD_INDENT: 'indent',
  BLOCK_AS_IMPLICIT_KEY: 'colon',
  BLOCK_IN_FLOW: 'colon',
  MULTILINE_IMPLICIT_KEY: 'colon',
  MISSING_CHAR: 'missing',
  BAD_SCALAR_START: 'start',
  BAD_DQ_ESCAPE: 'backslash',
};

/** A fault, at an offset in the file. */
interface Found {
  readonly offset: number;
  readonly said: Problem;
}

/**
 * The first fault of syntax, since one sets off many more that would only mislead. The parser reports where it gave
 * up, which for something left open may be the end of the file, so those faults are traced to where they began.
 */
export function syntaxFault(text: string, tokens: readonly CST.Token[], error: YAMLError): LineFault {
  const [offset] = error.pos;
  const line = lineAt(text, offset);
  const opened = leftOpen(tokens).find((found) => found.offset <= offset);
  const fault = opened
    ? { line: lineAt(text, opened.offset), ...opened.said }
    : (layoutFault(text, line) ?? {
        line,
        ...problem('syntax', { cause: error.message, kind: KINDS[error.code] ?? 'other' }),
      });
  return tabFault(text, fault.line) ?? fault;
}

/** The first line up to `last` that is indented with a tab. Blank lines and comments may be. */
export function tabFault(text: string, last: number): LineFault | null {
  const index = text.split('\n', last).findIndex((line) => /^ *\t[ \t]*[^\s#]/.test(line));
  return index < 0 ? null : { line: index + 1, ...problem('tab') };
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
      if (!isClosed) quotes.push({ offset: token.offset, said: problem('openQuote', { sign: quote }) });
    } else if (token?.type === 'flow-collection') {
      const closer = token.start.source === '{' ? '}' : ']';
      if (token.end[0]?.source === closer) return;
      brackets.push({ offset: token.offset, said: problem('openBracket', { sign: token.start.source }) });
    }
  };
  for (const token of tokens) {
    if (token.type === 'document') CST.visit(token, ({ key, value }) => [key, value].forEach(note));
  }
  return [...quotes, ...brackets];
}

/** A slip of layout at or above `last`. The parser notices these on a later line, or names them only in its own terms. */
export function layoutFault(text: string, last: number): LineFault | null {
  const lines = text.split('\n', last + 1);
  for (const [index, here] of lines.entries()) {
    const said = layoutSlip(lines[index - 1] ?? '', here, lines[index + 1] ?? '');
    if (said !== null) return { line: index + 1, ...said };
  }
  return null;
}

function layoutSlip(above: string, here: string, below: string): Problem | null {
  if (/^ *map: *$/i.test(here) && /^ *\+--/.test(below)) return problem('noBar');
  if (/^ *(-|[–—] ?)id:/i.test(here) || (/^ *id:/i.test(here) && /^ *(\w+: *)?$/.test(above))) {
    return problem('noDash');
  }
  if (!/^[ -]*\w+: +[^\s|>#]/.test(above) || /[{[,] *$/.test(above)) return null;
  const step = fieldColumn(here) - fieldColumn(above);
  return step > 0 || step === -1 ? problem('misaligned') : null;
}

/** Where a line's field name starts; not a number if it has none. */
function fieldColumn(line: string): number {
  return /^[ -]*(?=\w+:)/.exec(line)?.[0].length ?? NaN;
}
