import type { TableSettings } from '../protocol/table';
import { bankMsOf, countdownOf } from './clocks';
import { FakeTable, refusal } from './testing/fake-table';

const UNDO = { type: 'undo' };

function started(clock?: TableSettings['clock']) {
  const fake = new FakeTable({ game: 'skull-tales', options: { scenario: 'lesson' }, ...(clock && { clock }) });
  fake.join('Bo');
  const ann = fake.host;
  ann.send({ type: 'start' });
  const [move] = ann.prompt!.actions;
  return { fake, ann, move, secondsLeft: () => (countdownOf(fake.table, 0)!.endsAt - fake.now) / 1000 };
}

test('an undo is stored, counts once if it is sent again, and outlasts a restart', () => {
  const { fake, ann, move } = started();
  const start = fake.table.live!.shared;
  expect(() => ann.answer(UNDO)).toThrow(refusal('illegal-action'));
  ann.answer(move);
  fake.restart();
  ann.reconnect();
  ann.send(ann.answer(UNDO));
  fake.restart();

  expect(fake.saved.match!.decisions.map(({ action }) => action)).toEqual([move, UNDO]);
  expect(fake.table.live!.shared).toEqual(start);
});

test('moving and undoing buys no time on a decision clock', () => {
  const { fake, ann, move, secondsLeft } = started({ mode: 'decision', seconds: 30 });
  ann.answer(move);
  fake.wait(10);
  ann.answer(UNDO);
  expect(secondsLeft()).toBe(20);
  fake.wait(5);
  ann.answer(move);
  expect(secondsLeft()).toBe(15);
  ann.answer({ type: 'end-turn' });
  expect(secondsLeft()).toBe(30);
});

test('a bank is charged once for the time before an undo', () => {
  const { fake, ann, move } = started({ mode: 'bank', seconds: 60 });
  for (const action of [move, UNDO, move]) {
    fake.wait(10);
    ann.answer(action);
  }
  expect(bankMsOf(fake.table, fake.table.live!, 0)).toBe(30_000);
});
