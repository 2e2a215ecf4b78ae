import type { Skullywugs } from '@three-skulls/shared/games/skullywugs/types';
import { releasedMatchesOf, stepsOf } from '../../../kit/testing/released-match';
import { teach } from './teach';

const MAX_TIP_LENGTH = 170;
const steps = releasedMatchesOf('skullywugs')
  .flatMap((name) => stepsOf<Skullywugs>(name, 0))
  .filter(({ actions }) => actions.length > 0);

test('every tip is short, and points at something that is on the table', () => {
  for (const { actions, context } of steps) {
    const { own, shared } = context.view;
    const there = [
      'hand',
      'moves',
      ...own!.hand.map((card) => `card-${card}`),
      ...shared.seats.map((_, seat) => `seat-${seat}`),
    ];
    const tips = teach({ id: 'now', actions }, context);
    expect(tips.filter(({ text, subject }) => text.length > MAX_TIP_LENGTH || !there.includes(subject!))).toEqual([]);
  }
});

test('a window’s tip is the only one, and ends with the window', () => {
  const windows = steps.filter(({ context }) => 'defender' in context.view.shared.phase);
  expect(new Set(windows.map(({ context }) => context.view.shared.phase.kind)).size).toBe(3);
  for (const { actions, context } of windows) {
    expect(teach({ id: 'now', actions }, context)).toMatchObject([
      { id: context.view.shared.phase.kind, fleeting: true },
    ]);
    expect(teach(null, context)).toEqual([]);
  }
});

test.each([
  [3, true],
  [0, false],
])('with %i Skullywugs in the deck, a tip warns of thieves: %s', (skullywugs, warns) => {
  const texts = steps.flatMap(({ actions, context }) => {
    const options = { ...context.options, deck: { ...context.options.deck, skullywugs } };
    return teach({ id: 'now', actions }, { ...context, options }).map(({ text }) => text);
  });
  expect(texts.some((text) => text.includes('thieves'))).toBe(warns);
});
