import { findGame, games } from '@three-skulls/shared/games/registry';
import type { Coach } from '../../../kit/contract';
import { brokenAmong, releasedMatchesOf, stepsOf } from '../../../kit/testing/released-match';
import { badgeFor, hintText, whyBetter } from './wording';

const plain: Coach = {
  measure: 'chance',
  name: (action) => `Play ${action}`,
  why: (_, other) => (other ? `It beats ${other.action}.` : 'It is good.'),
  subjectsOf: () => [],
};

function hintWith(...behinds: number[]) {
  const choices = behinds.map((behind, index) => ({ action: 'ABC'[index], value: 0.5 - behind, behind, figures: {} }));
  const advice = { action: 'A', reason: { kind: '', figures: {} }, choices };
  return [
    hintText(plain, advice, behinds.length === 0, null as never),
    ...choices.map((choice, index) => badgeFor(choice, index, 'chance', 0).text),
  ];
}

test('a hint is explained against the first choice that is surely worse, and says when others are as good', () => {
  expect(hintWith(0, 0.04, 0.2)).toEqual(['Play A. It beats B.', 'Best', '−4%', '−20%']);
  expect(hintWith(0, 0, 0.2)).toEqual(['Play A. It beats C. Another choice is about as good.', 'Best', '=', '−20%']);
  expect(hintWith(0, 0, 0.004)).toEqual(['Play A. It is good. Other choices are about as good.', 'Best', '=', '=']);
  expect(hintWith()).toEqual(['Play A. It is your only choice.']);
});

test('with nothing to be said of a choice alone, it is set against one that is as good', () => {
  const coach: Coach = { ...plain, why: (_, other) => (other?.action === 'C' ? 'It is safer than C.' : null) };
  const choices = [...'ABC'].map((action) => ({ action, value: 0.5, behind: 0, figures: {} }));
  expect(hintText(coach, { action: 'A', reason: { kind: '', figures: {} }, choices }, false, null as never)).toContain(
    'safer than C',
  );
});

test.each(games.map(({ id }) => id))('%s: every choice and reason is put in whole sentences', async (game) => {
  const { coach } = await import(`../../../games/${game}/coach/coach`);
  expect(coach.measure).toBe(findGame(game)!.searchMeasure ?? 'chance');
  const names = releasedMatchesOf(game).filter((name) => name.endsWith('deal 0'));
  const sentences = (game === 'skull-tales' ? names.slice(0, 2) : names).flatMap((name) =>
    stepsOf(name, 0).flatMap(({ actions, context }) => {
      const oneOfEachKind = [...new Map(actions.map((action) => [action.type, action])).values()];
      const choices = (actions.length > 6 ? oneOfEachKind : actions).map((action, index) => ({
        action,
        figures: { made: 1 / (index + 1) },
      }));
      return choices.flatMap((choice, index) => [
        hintText(coach, { action: choice.action, reason: { kind: '', figures: {} } }, false, context),
        whyBetter(coach, choice, choices.at(index - 1)!, context),
      ]);
    }),
  );
  expect(brokenAmong(sentences)).toEqual([]);
  expect(new Set(sentences).size).toBeGreaterThan(40);
});
