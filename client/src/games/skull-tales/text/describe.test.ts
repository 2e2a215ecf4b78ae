import type { SkullTalesTypes } from '@three-skulls/shared/games/skull-tales/types';
import { brokenAmong, logOf, releasedMatchesOf, stepsOf } from '../../../kit/testing/released-match';
import { describe as describeEvent } from './describe';
import { formatChance } from './naming';
import { teach } from './teach';

const FROM_THE_DRAFT = 'skull-tales, scenario chosen, 2 seats, deal 0';

test('a whole match, as Ann reads it', () => {
  expect(logOf<SkullTalesTypes>(describeEvent, FROM_THE_DRAFT, 0).join('\n')).toMatchSnapshot();
});

test.each(releasedMatchesOf('skull-tales'))('%s: every line and lesson is whole', (name) => {
  const spectatorsLog = logOf<SkullTalesTypes>(describeEvent, name, null);
  const sentences = stepsOf<SkullTalesTypes>(name, 0).flatMap(({ events, actions, context }) => {
    return [
      ...events.flatMap((event) => describeEvent(event, context) ?? []),
      ...teach(actions.length > 0 ? { id: 'prompt', actions } : null, context).map(({ text }) => text),
    ];
  });
  expect(brokenAmong([...sentences, ...spectatorsLog])).toEqual([]);
  expect(spectatorsLog.filter((line) => /\byour?\b/i.test(line))).toEqual([]);
});

test('a chance is never rounded to certainty', () => {
  expect([0, 0.004, 0.5, 0.996, 1].map(formatChance)).toEqual(['0%', '<1%', '50%', '>99%', '100%']);
});
