import { hintFor } from '../../engine/choices';
import { sum } from '../../engine/lists';
import { fastRandom } from '../../engine/random';
import { heldAs, type PlayedCard } from './cards';
import { skullKing } from './game';
import { reasonFor } from './reasons';
import { heldCards } from './table';
import { playMatch } from './testing/matches';
import { ANN, BO, CY, EVERY_OPTION, position } from './testing/position';
import { bonusPoints } from './trick';

const PUBLISHER = { edition: 'publisher' } as const;
const EXPANSION = { ...EVERY_OPTION, expansion: true } as const;
const unsearched = (action) => ({ action, figures: {} });

function why(match: ReturnType<typeof position>, card: PlayedCard, other?: PlayedCard) {
  const own = match.own(match.asked()[0]);
  const play = (played) => unsearched({ type: 'play', card: played });
  return reasonFor(match.table, own, play(card), other ? play(other) : null);
}

describe('the last card of a trick', () => {
  function lastToPlay(bids: number[], led = 'green-9 green-2') {
    const hands = [`${led.split(' ')[0]} yellow-1 yellow-2`, 'green-2 yellow-3 yellow-4', 'green-3 green-8 pirate'];
    const match = position({ options: PUBLISHER, hands, bids });
    match.play(led);
    return match;
  }

  test('ducks once the bid is made, and between two that duck the higher is shed', () => {
    const match = lastToPlay([1, 0, 0]);
    expect(why(match, 'green-8', 'pirate')).toEqual({ code: 'ducks' });
    expect(why(match, 'green-8', 'green-3')).toEqual({ code: 'sheds' });
    expect(why(match, 'green-3', 'green-8')).toBeNull();
    expect(why(match, 'pirate')).toBeNull();
  });

  test('takes a trick that is needed, with its bonus', () => {
    expect(why(lastToPlay([1, 0, 2]), 'pirate')).toEqual({ code: 'takes', count: 2 });
    expect(why(lastToPlay([1, 0, 1], 'green-14 green-2'), 'pirate')).toEqual({ code: 'takes-bonus', points: 10 });
  });

  test('may be held back to sink a rival, or for later', () => {
    expect(why(lastToPlay([0, 0, 1]), 'green-3', 'pirate')).toEqual({ code: 'spoils', seat: ANN });
    expect(why(lastToPlay([1, 0, 1]), 'green-3', 'pirate')).toEqual({ code: 'saves', count: 1 });
  });
});

test('with cards still to come, nothing is promised', () => {
  const hands = ['green-9 yellow-1', 'green-2 green-12', 'green-3 green-8'];
  const [content, hungry] = [0, 1].map((bid) => position({ options: PUBLISHER, hands, bids: [1, bid, 0] }));
  expect(why(content, 'green-9')).toEqual({ code: 'leads-high', count: 1 });
  for (const match of [content, hungry]) match.play('green-9');
  expect(why(content, 'green-2')).toEqual({ code: 'stays-under' });
  expect(why(hungry, 'green-12')).toEqual({ code: 'goes-ahead', count: 1 });
});

test('the last seat does not end a trick in which the Last Volley was fired', () => {
  const hands = ['volley skull-king yellow-1', 'green-2 green-12 yellow-2', 'pirate-rosie green-8 yellow-3'];
  const match = position({ options: EXPANSION, hands, bids: [1, 0, 1] });
  match.play('volley green-2');
  expect(match.asked()).toEqual([CY]);
  expect(why(match, 'pirate-rosie')).toEqual({ code: 'goes-ahead', count: 1 });
});

test('a bid is explained by its strong cards and its odds, and only if they are the better odds', () => {
  const match = position({ options: PUBLISHER, hands: ['green-1 green-2', 'skull-king yellow-3', 'green-4 green-5'] });
  const [one, none] = [
    [1, 0.8],
    [0, 0.05],
  ].map(([bid, made]) => ({ action: { type: 'bid', bid } as const, figures: { made } }));
  expect(reasonFor(match.table, match.own(BO), one, none)).toEqual({
    code: 'fits-better',
    count: 1,
    made: 80,
    than: 5,
  });
  expect(reasonFor(match.table, match.own(BO), none, one)).toBeNull();
});

describe.each([
  ['the standard edition', { loot: true, kraken: true, whale: true }, 3],
  ['Graybeard', PUBLISHER, 2],
  ['the expansion', EXPANSION, 4],
  ['the expansion with nine seats', EXPANSION, 9],
] as const)('in a match of %s', (_, options, seats) => {
  const { rules, turns } = playMatch(options, seats, 5);
  const bots = skullKing.bots(rules, skullKing.options.parse(options));

  test('the rules bear out whatever is said of an answer', () => {
    const said = new Set<string>();
    for (const { seat, state, question } of turns) {
      const { shared: table, own } = question.view;
      const needOf = (of: number) => table.bids![of] - table.won[of];
      for (const [index, action] of question.actions.entries()) {
        const other = question.actions.at(index - 1)!;
        const reason = reasonFor(table, own!, unsearched(action), other === action ? null : unsearched(other));
        if (reason === null) continue;
        said.add(reason.code);
        const { events } = rules.apply(state, seat, action, fastRandom(1));
        const ended = events.find((event) => event.type === 'trick-ended');
        const hasLost = ended !== undefined && ended.winner !== seat;
        const keepsOther = () => heldAs(other['card']) !== heldAs(action['card']) && heldCards(own!).length > 1;
        const isTrue = {
          ducks: () => hasLost && needOf(seat) === 0,
          'over-bid': () => hasLost && needOf(seat) < 0,
          takes: () => ended?.winner === seat && needOf(seat) === reason['count'],
          'takes-bonus': () =>
            ended?.winner === seat && bonusPoints(ended.bonuses, table.variant.edition) === reason['points'],
          spoils: () => ended?.winner === reason['seat'] && needOf(reason['seat']) === 0,
          'goes-ahead': () => needOf(seat) === reason['count'],
          'stays-under': () => needOf(seat) === 0,
          sheds: () => keepsOther() && needOf(seat) <= 0 && (!ended || hasLost),
          saves: () => keepsOther() && needOf(seat) === reason['count'],
          'leads-high': () => table.tricks.at(-1)!.cards.length === 0 && needOf(seat) > 0,
          'leads-low': () => table.tricks.at(-1)!.cards.length === 0 && needOf(seat) === 0,
        }[reason.code]();
        if (!isTrue) throw new Error(`${JSON.stringify(reason)} is false of ${JSON.stringify(action)}.`);
      }
    }
    expect(said.size).toBeGreaterThanOrEqual(5);
  });

  test('each kind of question has a hint, and chances that add up', () => {
    const free = turns.filter(({ question }) => question.actions.length > 1);
    for (const { question } of new Map(free.map((turn) => [turn.question.actions[0].type, turn])).values()) {
      const { action, choices } = hintFor(bots, question, 1);
      expect(question.actions).toContain(action);
      expect(choices![0]).toMatchObject({ action, behind: 0 });
      expect(sum(bots.chances!(question.view.shared, fastRandom(1)))).toBeCloseTo(1);
    }
  });
});

test('a lead is worth more the less of the match is left', () => {
  const { rules, turns } = playMatch(PUBLISHER, 3, 1);
  const { chances } = skullKing.bots(rules, skullKing.options.parse(PUBLISHER));
  const [early, late] = [2, 10].map((round) => {
    const table = turns.find(({ state }) => state.table.round === round)!.state.table;
    return chances!({ ...table, totals: [150, 0, 0] }, fastRandom(1))[ANN];
  });
  expect(early).toBeGreaterThan(0.45);
  expect(late).toBeGreaterThan(early);
});
