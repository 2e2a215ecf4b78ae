import { EDITION_NAMES } from '@three-skulls/shared/games/skull-king/editions';
import { pointsForBid } from '@three-skulls/shared/games/skull-king/scoring';
import { playMatch } from '@three-skulls/shared/games/skull-king/testing/matches';
import { ANN, BO, EVERY_OPTION, EVERYTHING, position } from '@three-skulls/shared/games/skull-king/testing/position';
import { outcomeOf } from '@three-skulls/shared/games/skull-king/trick';
import type { SkullKingTypes } from '@three-skulls/shared/games/skull-king/types';
import { SCHEDULE_NAMES, SCORINGS } from '@three-skulls/shared/games/skull-king/variant';
import { releasedMatchesOf, stepsOf } from '../../../kit/testing/released-match';
import english from '../../../locales/en/skull-king/text.json' with { type: 'json' };
import { teach } from './teach';

const MAX_TIP_LENGTH = 170;
const hands = ['green-5 mermaid escape', 'green-9 yellow-3 skull-king', 'green-12 purple-1 purple-2'];
const history = [{ cards: 1, lines: hands.map(() => ({ bid: 0, tricks: 0, bonuses: [] })) }];

function tipsFor(match: ReturnType<typeof position>, seat: number) {
  const { view, actions } = match.question(seat);
  const context = { rulesVersion: 1, options: match.table.variant, seat, names: ['Ann', 'Bo', 'Cy'], view };
  return teach({ id: 'now', actions }, context)
    .map(({ text }) => text)
    .join(' ');
}

describe.each(EDITION_NAMES)('in the %s edition', (edition) => {
  test.each(SCORINGS)('with %s scoring chosen, the tips give the scoring that is in force', (scoring) => {
    for (const schedule of SCHEDULE_NAMES) {
      const match = position({ hands, history, options: { edition, scoring, schedule } });
      const tips = tipsFor(match, ANN);
      const canLosePoints = pointsForBid(match.table.variant.scoring, 3, 0, 1, false) < 0;
      expect(['20 a trick', 'you lose as much'].map((words) => tips.includes(words))).toEqual([
        canLosePoints,
        canLosePoints,
      ]);
      expect(tips.includes('one trick off pays half')).toBe(!canLosePoints);
      expect(tips.includes('Cannonball')).toBe(match.actions(ANN).some((action) => 'cannonball' in action));
      expect(tips).not.toMatch(/one more card/);
    }
  });

  test('the Mermaid’s tip agrees with the referee', () => {
    const tips = tipsFor(position({ hands, options: { edition } }), ANN);
    expect(tips.includes('A Mermaid beats every number')).toBe(outcomeOf(['green-9', 'mermaid'], edition).winner === 1);
    expect(tips).toContain(`pays ${{ standard: 50, publisher: 40 }[edition]} `);
  });

  test('the tip on following suit agrees with the cards that are lit', () => {
    const match = position({ hands, options: { edition }, bids: [0, 1, 1] });
    match.play('green-5');
    expect(tipsFor(match, BO)).toContain('Parrots were led');
    expect(tipsFor(match, BO).includes('or a special card')).toBe(match.playable(BO).includes('skull-king'));
  });
});

test('no tip speaks of a crown that the Kraken has taken away', () => {
  const match = position({
    hands: ['kraken green-5 escape', ...hands.slice(1)],
    options: EVERY_OPTION,
    bids: [0, 1, 1],
  });
  match.play('kraken');
  expect(tipsFor(match, BO)).not.toContain('crown');
});

test('under all the options, every tip is given, is short, and points at a card only while it is held', () => {
  const given = new Set<string>();
  const released = releasedMatchesOf('skull-king').flatMap((name) => stepsOf<SkullKingTypes>(name, 0));
  const expanded = playMatch(EVERYTHING, 6, 1).turns.map(({ seat, question: { view, actions } }) => ({
    actions,
    context: { rulesVersion: 1, options: view.shared.variant, seat, names: [], view },
  }));
  for (const { actions, context } of [...released, ...expanded]) {
    const { hand, pirates, loot } = context.view.own!;
    const held = [...hand, ...pirates, ...(loot > 0 ? ['loot'] : [])].map((card) => `card-${card}`);
    const there = ['bids', 'hand', 'crown', 'own-seat', 'seat-2', ...held];
    const tips = teach(actions.length > 0 ? { id: 'now', actions } : null, context);
    for (const { id } of tips) given.add(id);
    expect(tips.filter(({ text, subject }) => text.length > MAX_TIP_LENGTH || !there.includes(subject!))).toEqual([]);
  }
  expect(given).toEqual(new Set(Object.keys(english.lesson)));
});
