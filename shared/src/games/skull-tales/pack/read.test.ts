import { builtInPack } from './built-in';
import { MAX_PACK_BYTES, readPack } from './read';
import { writePack } from './write';

const TEXT = writePack(builtInPack());

function faultsOf(text: string) {
  const reading = readPack(text);
  return reading.ok ? [] : reading.faults.map(({ line, message }) => ({ line, message }));
}

/** Changes the first line that matches, and says which line that was. */
function edited(pattern: RegExp, replacement: string) {
  const lines = TEXT.split('\n');
  const index = lines.findIndex((line) => !line.startsWith('#') && pattern.test(line));
  return { line: index + 1, text: lines.with(index, lines[index].replace(pattern, replacement)).join('\n') };
}

test('our own pack is sound, and reads back as it was written', () => {
  expect(readPack(TEXT)).toEqual({ ok: true, pack: builtInPack() });
});

test.each([
  ['with Windows line endings and a byte order mark', `\ufeff${TEXT.replaceAll('\n', '\r\n')}`],
  ['with spaces at the ends of lines', TEXT.replaceAll('\n', '  \n')],
  ['with its field names in capitals', TEXT.replace(/^[ -]*[a-z]+:/gm, (key) => key.toUpperCase())],
  [
    'with its ids and choices in capitals',
    TEXT.replace(/^[ -]*(id|skills|behaviour|talents): .*/gm, (line) => line.toUpperCase()),
  ],
  ['with its maps in capitals', TEXT.replace(/^ +\|.*/gm, (line) => line.toUpperCase())],
])('a pack reads the same %s', (_, text) => {
  expect(text).not.toBe(TEXT);
  expect(readPack(text)).toEqual({ ok: true, pack: builtInPack() });
});

test.each([
  ['an unknown Skill', /skills: \[ parry/, 'skills: [ parrot', 'Unknown Skill "parrot"'],
  ['a number out of range', /health: \d+/, 'health: 0', '"health" must be a whole number from 1 to 30'],
  [
    'an unknown choice',
    /behaviour: guard/,
    'behaviour: nap',
    'must be one of guard, charge, skirmish, hunt, not "nap"',
  ],
  ['an unknown field', /title:/, 'titel:', 'Unknown field "titel"'],
  ['an unknown Enemy', /enemy: officer/, 'enemy: admiral', 'Unknown Enemy "admiral"'],
  ['a ragged map', /\|1 {2}1 {2}1/, '|1  1', 'Ragged map'],
  ['unknown terrain', /\|1 {2}1 {2}1/, '|1  1  %', 'Unknown terrain "%"'],
  ['a newer format', /^format: 1/, 'format: 2', 'newer version'],
  ['an alias', /title: .*/, 'title: *other', 'Aliases'],
])('%s is named, with its line', (_, pattern, replacement, cause) => {
  const { text, line } = edited(pattern, replacement);
  expect(faultsOf(text)).toEqual([{ line, message: expect.stringContaining(cause) }]);
});

test.each([
  ['an unclosed quote', /name: Anne/, 'name: "Anne', 'quote " that opens on this line'],
  ['an unclosed quote in a group', /dice: 3/, "dice: '3", "quote ' that opens on this line"],
  ['an unclosed brace', / }$/, '', 'bracket { that opens on this line'],
  ['an unclosed list', / ]$/, '', 'bracket [ that opens on this line'],
  ['a tab', /^ {4}title/, '\ttitle', 'indented with a tab'],
  ['a field too far in', /^ {4}title/, '     title', 'does not line up'],
  ['a field too far out', /^ {4}title/, '   title', 'does not line up'],
  ['a card without its dash', /- id: ember/, '  id: ember', 'plain dash'],
  ["a word processor's dash", /- id: ember/, '– id: ember', 'plain dash'],
  ['a drawing without its bar', /map: \|-?/, 'map:', 'needs a bar'],
])('%s is traced to the line on which it was typed', (_, pattern, replacement, cause) => {
  const { text, line } = edited(pattern, replacement);
  expect(faultsOf(text)).toEqual([{ line, message: expect.stringContaining(cause) }]);
});

test('a quote is traced when one further down seems to close it', () => {
  const { text, line } = edited(/name: Anne/, 'name: "Anne');
  expect(faultsOf(text.replace('name: Jolly', 'name: "Jolly"'))).toMatchObject([{ line }]);
});

test('a file indented with tabs throughout is told so, at the first', () => {
  const text = TEXT.replace(/^( {2})+/gm, (indent) => '\t'.repeat(indent.length / 2));
  const line = text.split('\n').findIndex((each) => each.startsWith('\t')) + 1;
  expect(faultsOf(text)).toEqual([{ line, message: expect.stringContaining('indented with a tab') }]);
});

test('a Goal that nobody can reach is named, with its line', () => {
  const lines = TEXT.split('\n');
  const row = lines.findIndex((line) => line.includes('^*'));
  const at = lines[row].indexOf('^*');
  const paint = (index: number, squares: string) =>
    (lines[index] = lines[index].slice(0, at - 6) + squares + lines[index].slice(at + 8));
  for (const index of [row - 4, row - 2, row + 2, row + 4]) paint(index, '__ __ __ __ __');
  paint(row, '__ __ ^* __ __');
  expect(faultsOf(lines.join('\n'))).toEqual([{ line: row + 1, message: expect.stringContaining('Unreachable Goal') }]);
});

test.each([
  ['empty', '', 'empty'],
  ['not YAML', 'name: [', 'not valid YAML'],
  ['too large', TEXT + '#'.repeat(MAX_PACK_BYTES), 'too large'],
  ['nested too deeply', '['.repeat(50_000), 'nested too deeply'],
  ['too dense', `[${'1,'.repeat(60_000)}]`, 'holds too much'],
  ['not text', 'PK\u0003\u0004\u0000', 'not plain text'],
])('a file that is %s is refused', (_, text, cause) => {
  expect(faultsOf(text)).toEqual([{ line: 1, message: expect.stringContaining(cause) }]);
});
