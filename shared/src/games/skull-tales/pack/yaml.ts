import { Composer, isAlias, isMap, isScalar, isSeq, Lexer, LineCounter, Parser, type CST, type ParsedNode } from 'yaml';
import { problem, type LineFault, type Problem } from './problems';
import { layoutFault, syntaxFault, tabFault } from './yaml-faults';

const MAX_NESTING = 16;
/** Words, signs and spaces. A file of nothing else would take a second to parse, and the server would stand still. */
const MAX_TOKENS = 60_000;
/** The parser also stacks the document, and the value that it is reading. */
const PARSER_OVERHEAD = 2;

export type Path = readonly PropertyKey[];

/** A YAML file as plain data, with every key in lower case. */
export interface Source {
  readonly data: unknown;
  readonly faults: readonly LineFault[];
  /** Where the value at a path is written or, if it is missing, the nearest thing that holds it. */
  lineOf(path: Path): number;
}

export function readYaml(text: string): Source {
  const counter = new LineCounter();
  const lineAt = (offset: number): number => counter.linePos(offset).line;
  const refusal = (faults: LineFault[]): Source => ({ data: null, faults, lineOf: () => 1 });
  const tokens = tokenise(text, counter);
  // To the parser, lines that are indented with tabs look as if each were inside the one before.
  if (!Array.isArray(tokens)) return refusal([tabFault(text, tokens.line) ?? tokens]);

  // Keys are compared below, where letter case does not count.
  const composer = new Composer({ uniqueKeys: false });
  const [document, second] = [...composer.compose(tokens)].filter(({ contents }) => !isBlank(contents));
  if (!document) return refusal([{ line: 1, ...problem('emptyFile') }]);
  const [error] = document.errors;
  if (error) return refusal([syntaxFault(text, tokens, error)]);
  if (second) return refusal([{ line: lineAt(second.range[0]), ...problem('secondDocument') }]);

  const walk: Walk = { lineAt, lines: new Map(), faults: [] };
  const data = dataOf(walk, document.contents, []);
  // A card that lacks its dash is read as part of the card above, with every field given twice.
  const cause = walk.faults[0] && layoutFault(text, walk.faults[0].line);
  if (cause) return refusal([cause]);
  const lineOf = (path: Path): number =>
    walk.lines.get(keyOf(path)) ?? (path.length > 0 ? lineOf(path.slice(0, -1)) : 1);
  return { data, faults: walk.faults, lineOf };
}

/** Feeds the parser one token at a time, so as to stop at the first sign of a file that is too deep or too dense. */
function tokenise(text: string, counter: LineCounter): CST.Token[] | LineFault {
  const parser = new Parser(counter.addNewLine);
  const refusal = (said: Problem): LineFault => ({ line: counter.linePos(parser.offset).line, ...said });
  const tokens = [];
  let count = 0;
  counter.addNewLine(0);
  for (const lexeme of new Lexer().lex(text)) {
    tokens.push(...parser.next(lexeme));
    if (parser.stack.length > MAX_NESTING + PARSER_OVERHEAD) {
      return refusal(problem('tooDeep', { most: MAX_NESTING }));
    }
    if (++count > MAX_TOKENS) return refusal(problem('tooDense', { most: MAX_TOKENS }));
  }
  return [...tokens, ...parser.end()];
}

interface Walk {
  lineAt(offset: number): number;
  readonly lines: Map<string, number>;
  readonly faults: LineFault[];
}

function dataOf(walk: Walk, node: ParsedNode | null, path: Path): unknown {
  if (isScalar(node)) return node.value;
  if (isSeq(node)) {
    return node.items.map((item, index) => {
      walk.lines.set(keyOf([...path, index]), walk.lineAt(item.range[0]));
      return dataOf(walk, item, [...path, index]);
    });
  }
  if (isMap(node)) {
    const entries = node.items.map(({ key, value }) => {
      const name = isScalar(key) ? String(key.value).toLowerCase() : '';
      const [inner, line] = [[...path, name], walk.lineAt(key.range[0])];
      if (walk.lines.has(keyOf(inner))) walk.faults.push({ line, ...problem('givenTwice', { name }) });
      walk.lines.set(keyOf(inner), line);
      return [name, dataOf(walk, value, inner)];
    });
    return Object.fromEntries(entries);
  }
  if (isAlias(node)) {
    // A few lines of aliases can stand for gigabytes.
    const said = problem('alias', { name: node.source });
    walk.faults.push({ line: walk.lineAt(node.range[0]), ...said });
  }
  return null;
}

function isBlank(node: ParsedNode | null): boolean {
  return node === null || (isScalar(node) && node.value === null);
}

function keyOf(path: Path): string {
  return path.join('\n');
}
