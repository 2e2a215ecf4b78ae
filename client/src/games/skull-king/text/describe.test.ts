import type { SkullKingTypes } from '@three-skulls/shared/games/skull-king/types';
import { brokenAmong, logOf, releasedMatchesOf, stepsOf } from '../../../kit/testing/released-match';
import { describe as describeEvent } from './describe';
import { teach } from './teach';

const EVERY_CARD = 'skull-king, every card, even rounds, 4 seats, deal 0';

test('a whole match, as Ann reads it', () => {
  expect(logOf<SkullKingTypes>(describeEvent, EVERY_CARD, 0).join('\n')).toMatchSnapshot();
});

test.each(releasedMatchesOf('skull-king'))('%s: every line and lesson is whole', (name) => {
  const spectatorsLog = logOf<SkullKingTypes>(describeEvent, name, null);
  const advice = stepsOf<SkullKingTypes>(name, 0).flatMap(({ actions, context }) => [
    ...teach({ id: 'prompt', actions }, context).map(({ text }) => text),
  ]);
  expect(brokenAmong([...logOf<SkullKingTypes>(describeEvent, name, 0), ...spectatorsLog, ...advice])).toEqual([]);
  expect(spectatorsLog.filter((line) => /\byour?\b/i.test(line))).toEqual([]);
});
