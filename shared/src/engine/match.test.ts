import type { Seat } from './game';
import { decide, resumeMatch, startMatch, type Match } from './match';
import { rollDie } from './random';
import { seededRandom, seedFromText } from './seed';
import { fists, type Fists } from './testing/fists';

const SEED = seedFromText('match');
const rules = fists.rules(1, { rounds: 2 });

function after(...seats: Seat[]): Match<Fists> {
  return seats.reduce(
    (match, seat) => {
      const verdict = decide(match, seat, { coins: seat });
      if (!verdict.ok) throw new Error(verdict.code);
      return verdict.match;
    },
    startMatch(rules, 3, SEED),
  );
}

const openedAt = ({ prompts }: Match<Fists>) => prompts.map((prompt) => prompt?.openedAt ?? null);

test("one seat's answer leaves the others' prompts as they were", () => {
  expect(openedAt(after())).toEqual([0, 0, 0]);
  expect(openedAt(after(1))).toEqual([0, null, 0]);
  expect(openedAt(after(1, 2))).toEqual([0, null, null]);
});

test('a seat that is asked the very same again gets a new prompt, so a double click cannot answer it', () => {
  expect(openedAt(after(1, 2, 0))).toEqual([3, 3, 3]);
});

test('the nth decision draws on the nth stream, however often it is tried', () => {
  const waiting = after(0, 1);
  const tries = [0, 2].map((coins) => decide(waiting, 2, { coins }));
  const opened = { match: { events: [{ type: 'hid' }, { die: rollDie(seededRandom(SEED, 3)) }] } };

  expect(tries).toMatchObject([opened, opened]);
  expect(waiting).toEqual(after(0, 1));
});

test("the rules are given the listed action, and never the caller's copy", () => {
  const match = after();
  const verdict = decide(match, 0, { coins: 1 });

  expect(verdict.ok && verdict.action).toBe(match.prompts[0]?.actions[1]);
});

test.each([[{ coins: 3 }], [{ coins: '1' }], [{ coins: 1, more: 1 }], [[1]], [{}], [null], [undefined]])(
  '%j is not a listed answer',
  (answer) => expect(decide(after(), 0, answer)).toEqual({ ok: false, code: 'illegal-action' }),
);

test.each([1, 3, -1, 0.5, NaN])('seat %d is not being asked', (seat) => {
  expect(decide(after(1), seat, { coins: 0 })).toEqual({ ok: false, code: 'not-your-turn' });
});

test('at the end there is a result, and nobody is asked anything', () => {
  expect(after(0, 1, 2, 0, 1).result).toBeNull();
  expect(after(0, 1, 2, 0, 1, 2)).toMatchObject({ step: 6, prompts: [null, null, null], result: { winners: [2] } });
});

test('a match resumed with half the answers in has the same prompts open', () => {
  const seats = [1, 2, 0, 2];
  const decisions = seats.map((seat) => ({ seat, action: { coins: seat }, by: 'player' }) as const);
  const resumed = resumeMatch(rules, 3, SEED, decisions);

  expect(openedAt(resumed)).toEqual([3, 3, null]);
  expect(resumed).toEqual(after(...seats));
});
