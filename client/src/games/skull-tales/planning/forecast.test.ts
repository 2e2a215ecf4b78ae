import { oddsOf } from '@three-skulls/shared/games/skull-tales/advice/odds';
import { stepsOfBotMatch } from '@three-skulls/shared/games/skull-tales/testing/bot-match';
import { screenAt } from '../testing/screen';
import { endsTurn } from './forecast';
import { isDeed } from './offers';

test('a plan that rolls no die says that it ends the turn exactly when it does', () => {
  const outcomes = new Set<string>();
  for (const scenario of [1, 2, 3]) {
    for (const { field, action, match } of stepsOfBotMatch({ scenario, seats: 3, seed: 1, whim: 0.5 })) {
      const isPlanned = isDeed(action) ? oddsOf(field, action) === null : /heal|extra-action/.test(action.type);
      if (!isPlanned || match.result) continue;
      const { turn, round } = match.state.battle;
      const hasEnded =
        round !== field.battle.round || turn?.kind !== 'pirate' || turn.leader !== field.battle.turn.leader;
      outcomes.add(`${endsTurn(field, { action, square: 0, approach: [] }, 'always')} ${hasEnded}`);
    }
  }
  expect([...outcomes].sort()).toEqual(['false false', 'true true']);
});

test('two Moves end the turn of someone who is never asked about Destiny', () => {
  const { tap, plan, match } = screenAt({ map: '.a .  .  .  .  .  .  .  .  .b', gangs: [{ a: {} }, { b: {} }] });
  tap('C1');
  expect(endsTurn(match.field, plan()!, 'never')).toBe(false);
  tap('G1');
  expect(endsTurn(match.field, plan()!, 'never')).toBe(true);
});
