import { commitmentOf } from './commitment';
import { range } from './lists';
import { makeRecord, type RecordedMatch } from './record';
import { MAX_RECORD_BYTES } from './record-text';
import { seedFromText } from './seed';
import { fists } from './testing/fists';
import { recordedMatch } from './testing/recorded';
import { verifyRecord } from './verification';

const match = recordedMatch(fists, ['Zoë', 'Bo "}]\\']);
const record = makeRecord(match);
const text = JSON.stringify(record, null, 2);

function faultIn(file: string | Uint8Array | object, shown?: string) {
  const bytes = file instanceof Buffer ? file : Buffer.from(typeof file === 'string' ? file : JSON.stringify(file));
  const verdict = verifyRecord(bytes, [fists], shown);
  return verdict.ok ? null : verdict.fault;
}

/** Altered by someone who took care to work out the commitment and the checksum again. */
const forged = (changes: Partial<RecordedMatch>) => makeRecord({ ...match, ...changes });

test('a true record gives the deal and a step for each decision', () => {
  const verdict = verifyRecord(Buffer.from(text), [fists], commitmentOf(match));

  expect(verdict).toMatchObject({ ok: true, record, options: { rounds: 3 } });
  expect(verdict.ok && verdict.steps).toMatchObject([0, 0, 1, 1, 2, 2, 3].map((round) => ({ state: { round } })));
});

test('a match that was abandoned is checked as far as it went', () => {
  expect(faultIn(forged({ decisions: match.decisions.slice(0, 3), result: null }))).toBeNull();
});

test.each([
  ['a byte order mark', Buffer.from(`\ufeff${text}`)],
  ['CRLF', Buffer.from(text.replaceAll('\n', '\r\n'))],
  ['tabs', Buffer.from(JSON.stringify(record, null, '\t'))],
  ['no spaces', Buffer.from(JSON.stringify(record))],
  ['its keys in another order', Buffer.from(JSON.stringify(Object.fromEntries(Object.entries(record).reverse())))],
  ['escapes', Buffer.from(text.replace('ë', '\\u00eb'))],
  ['UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
  ['a Western code page', Buffer.from(text, 'latin1')],
])('saved again with %s, it reads the same', (_, bytes) => {
  expect(verifyRecord(bytes, [fists])).toMatchObject({ ok: true, record });
});

test('wherever a file is cut, it is said to be cut short', () => {
  const bytes = Buffer.from(text);
  const lengths = range(bytes.length).slice(1);

  expect(lengths.filter((length) => faultIn(bytes.subarray(0, length))?.code !== 'cut-short')).toEqual([]);
});

test('no change of one digit goes unnoticed', () => {
  const digits = [...text.matchAll(/\d/g)];
  const altered = digits.map(
    ({ 0: digit, index }) => text.slice(0, index) + (Number(digit) ^ 1) + text.slice(index + 1),
  );

  expect(digits.length).toBeGreaterThan(150);
  expect(altered.filter((file) => faultIn(file) === null)).toEqual([]);
});

test.each([
  ['nothing in it', ' \n', { code: 'empty' }],
  ['too much in it', text.padEnd(MAX_RECORD_BYTES + 1), { code: 'too-large', megabytes: 8 }],
  ['a web page in it', '<!doctype html><p>Sign in', { code: 'not-json' }],
  ['a brace lost in the middle', text.replace('},', ','), { code: 'not-json' }],
  ['other JSON', { name: 'three-skulls' }, { code: 'not-a-record' }],
  ['endless nesting', '['.repeat(100_000), { code: 'not-a-record' }],
  ['a newer format', { format: record.format, version: 2 }, { code: 'newer-format', version: 2 }],
  ['newer rules', forged({ rulesVersion: 2 }), { code: 'newer-rules', game: 'fists', version: 2 }],
  ['another game', forged({ game: 'snap' }), { code: 'unknown-game', game: 'snap' }],
  ['a field missing', { ...record, seed: undefined }, { code: 'bad-field', field: 'seed' }],
  [
    'a malformed decision',
    { ...record, decisions: [{ seat: 0, by: 'bot' }] },
    { code: 'bad-field', field: 'decisions[0].action' },
  ],
  [
    'a face that there is not',
    forged({ players: match.players.with(1, { name: 'Bo', bot: null, look: -1 }) }),
    { code: 'bad-field', field: 'players[1].look' },
  ],
  [
    'a malformed takeover',
    { ...record, players: [{ name: 'Bo', bot: null, playedBy: 'Cy' }] },
    { code: 'bad-field', field: 'players[0].playedBy' },
  ],
  ['another seed', { ...record, seed: seedFromText('luckier') }, { code: 'broken-commitment' }],
  ['other options', { ...record, options: { rounds: 2 } }, { code: 'broken-commitment' }],
  ['impossible options', forged({ options: { rounds: 0 } }), { code: 'bad-options' }],
  ['one player', forged({ players: match.players.slice(1) }), { code: 'bad-seats' }],
  [
    'a move out of turn',
    forged({ decisions: match.decisions.with(1, match.decisions[0]) }),
    { code: 'illegal-decision', decision: 2 },
  ],
  [
    'a move after the end',
    forged({ decisions: [...match.decisions, match.decisions[0]] }),
    { code: 'illegal-decision', decision: 7 },
  ],
  ['its last move missing', forged({ decisions: match.decisions.slice(0, -1) }), { code: 'decisions-missing' }],
  ['another winner', forged({ result: { ...match.result!, winners: [1] } }), { code: 'wrong-result' }],
  ['its result struck out', forged({ result: null }), { code: 'wrong-result' }],
  ['another name', text.replace('Zoë', 'Eve'), { code: 'bad-checksum' }],
  ['a field added', { ...record, note: 'I won' }, { code: 'bad-checksum' }],
])('a file with %s is refused with that cause', (_, file, fault) => {
  expect(faultIn(file)).toEqual(fault);
});

test('a match dealt again is consistent, and only the commitment kept from the start gives it away', () => {
  const redealt = makeRecord(recordedMatch(fists, ['Zoë', 'Bo']));

  expect(faultIn(redealt)).toBeNull();
  expect(faultIn(redealt, record.commitment)).toEqual({ code: 'other-commitment' });
});
