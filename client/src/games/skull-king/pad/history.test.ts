import { freshHistory, stepped, withChange } from './history';
import { blankRound } from './pad';
import { freshPad } from './storage';

const start = freshHistory({ ...freshPad({ names: ['Ann', 'Bo'] }), mode: 'rounds', rounds: [blankRound(1, 2)] });

test('a round that was struck out comes back, and can go again', () => {
  const undone = stepped(withChange(start, { rounds: [] }), 'undo');
  expect(undone.pad).toMatchObject(start.pad);
  expect(stepped(undone, 'redo').pad.rounds).toEqual([]);
});

test('a new game can be undone, with what the standings hold of the old one', () => {
  const posted = { ...start, pad: { ...start.pad, posted: 'the old result' } };
  const next = withChange(posted, freshPad(posted.pad));
  expect(next.pad.id).not.toBe(posted.pad.id);
  expect(stepped(next, 'undo').pad).toMatchObject(posted.pad);
});

test('a name that was typed in one go is one step', () => {
  const typed = ['A', 'Al'].reduce((pad, name) => withChange(pad, { names: [name, 'Bo'] }, { typing: 'first' }), start);
  const both = withChange(typed, { names: ['Al', 'Cy'] }, { typing: 'second' });
  expect(both.undo).toEqual([{ names: ['Ann', 'Bo'] }, { names: ['Al', 'Bo'] }]);
});

test('choosing what is already chosen is no step, and a real change ends what could be redone', () => {
  const undone = stepped(withChange(start, { firstDealer: 1 }), 'undo');
  expect(withChange(undone, { firstDealer: 0 })).toBe(undone);
  expect(withChange(undone, { rounds: [] }).redo).toEqual([]);
});

test('leave to post lasts only until the next change or undo', () => {
  const scored = withChange(start, { rounds: [] }, { post: true });
  const later = [withChange(scored, { firstDealer: 1 }), stepped(scored, 'undo')];
  expect([scored, ...later].map(({ pad }) => pad.mayPost)).toEqual([true, false, false]);
});
