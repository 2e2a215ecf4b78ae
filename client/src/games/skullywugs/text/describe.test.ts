import type { Skullywugs } from '@three-skulls/shared/games/skullywugs/types';
import { brokenAmong, logOf, releasedMatchesOf, stepsOf } from '../../../kit/testing/released-match';
import { describe as describeEvent } from './describe';
import { teach } from './teach';

const FOUR_PLAYERS = 'skullywugs, usual deck, 4 seats, deal 0';

test('a whole match, as Ann reads it', () => {
  expect(logOf<Skullywugs>(describeEvent, FOUR_PLAYERS, 0).join('\n')).toMatchSnapshot();
});

test.each(releasedMatchesOf('skullywugs'))('%s: every line and lesson is whole', (name) => {
  const spectatorsLog = logOf<Skullywugs>(describeEvent, name, null);
  const advice = stepsOf<Skullywugs>(name, 0).flatMap(({ actions, context }) => [
    ...teach({ id: 'prompt', actions }, context).map(({ text }) => text),
  ]);
  expect(brokenAmong([...logOf<Skullywugs>(describeEvent, name, 0), ...spectatorsLog, ...advice])).toEqual([]);
  expect(spectatorsLog.filter((line) => /\byour?\b/i.test(line))).toEqual([]);
});
