import { voidsOf } from './table';
import { ANN, BO, CY, position } from './testing/position';

const options = { edition: 'publisher', abilities: true } as const;

/** Ann has just won the first of two tricks with this Pirate. */
function wonWith(pirate: string, { bid = 1, undealt = 'yellow-2 skull-king yellow-1' } = {}) {
  const hands = [`${pirate} green-1`, 'green-2 green-3', 'green-4 green-5'];
  const match = position({ options, hands, bids: [bid, 0, 1], undealt });
  match.play(`${pirate} green-2 green-4`);
  return match;
}

test('a hand lists its Pirates as pirate, and names them beside it', () => {
  const match = position({ options, hands: ['pirate-harry skull-king pirate-rosie', 'green-1 green-2 green-3'] });
  expect(match.own(ANN)).toMatchObject({
    hand: ['pirate', 'pirate', 'skull-king'],
    pirates: ['pirate-rosie', 'pirate-harry'],
  });
  expect(match.hand(ANN)).toEqual(['pirate-rosie', 'pirate-harry', 'skull-king']);
});

test('Rosie chooses who leads', () => {
  const match = wonWith('pirate-rosie');
  expect(match.actions(ANN)).toMatchObject([{ leader: ANN }, { leader: BO }, { leader: CY }]);
  match.act(ANN, { type: 'choose-leader', leader: CY });
  expect(match.asked()).toEqual([CY]);
});

describe('Bendt', () => {
  test('draws two and discards two, unseen by the others', () => {
    const match = wonWith('pirate-bendt');
    expect(match.hand(ANN)).toEqual(['green-1', 'yellow-2', 'skull-king']);
    match.act(ANN, { type: 'discard', card: 'green-1' });
    match.act(ANN, { type: 'discard', card: 'yellow-2' });

    expect(match.playable(ANN)).toEqual(['skull-king']);
    expect(match.seen('drew', ANN)).toMatchObject([{ cards: ['yellow-2', 'skull-king'] }]);
    expect(match.seen('drew', BO)).toEqual([{ type: 'drew', seat: ANN, count: 2, cards: null }]);
    expect(match.seen('discarded', BO)).toMatchObject([{ card: null }, { card: null }]);
  });

  test('draws what is left', () => {
    const one = wonWith('pirate-bendt', { undealt: 'yellow-2' });
    one.act(ANN, { type: 'discard', card: 'green-1' });
    expect(one.playable(ANN)).toEqual(['yellow-2']);
    expect(wonWith('pirate-bendt', { undealt: '' }).playable(ANN)).toEqual(['green-1']);
  });

  test('may bring back a suit that his player had run out of', () => {
    const hands = ['green-1 green-2 green-3', 'black-1 pirate-bendt black-2', 'green-4 green-5 green-6'];
    const match = position({ options, hands, bids: [0, 3, 0] });
    match.play('green-1 black-1 green-4');
    expect(voidsOf(match.table, BO)).toEqual(['green']);
    match.play('pirate-bendt green-5 green-2');
    expect(voidsOf(match.table, BO)).toEqual([]);
  });
});

test.each([
  [1, 40],
  [2, -30],
])("Rascal's wager of 20 on a bid of %i makes the round worth %i", (bid, total) => {
  const match = wonWith('pirate-rascal', { bid });
  expect(match.actions(ANN)).toMatchObject([{ points: 0 }, { points: 10 }, { points: 20 }]);
  match.act(ANN, { type: 'wager', points: 20 });
  match.play('green-1 green-3 green-5');
  expect(match.table.totals[ANN]).toBe(total);
});

test('Juanita alone sees the undealt cards, though not their order, until the round ends', () => {
  const match = wonWith('pirate-juanita');
  expect([match.own(ANN).peeked, match.own(BO).peeked]).toEqual([['yellow-1', 'yellow-2', 'skull-king'], null]);
  match.play('green-1 green-3 green-5');
  expect(match.own(ANN).peeked).toBeNull();
});

test.each([
  [0, [0, 1]],
  [1, [0, 1, 2]],
  [2, [1, 2]],
])('Harry may turn a bid of %i into any of %j', (bid, bids) => {
  expect(wonWith('pirate-harry', { bid }).actions(ANN)).toEqual(bids.map((to) => ({ type: 'change-bid', bid: to })));
});

describe('after the last trick', () => {
  function lastWonWith(pirate: string) {
    const match = position({ options, hands: [pirate, 'green-1', 'green-2'], bids: [0, 0, 0] });
    match.play(`${pirate} green-1 green-2`);
    return match;
  }

  test('Harry can still save the bid', () => {
    const match = lastWonWith('pirate-harry');
    match.act(ANN, { type: 'change-bid', bid: 1 });
    expect(match.table.totals).toEqual([20, 10, 10]);
  });

  test.each(['pirate-rosie', 'pirate-bendt', 'pirate-rascal', 'pirate-juanita'])('%s does nothing', (pirate) => {
    const match = lastWonWith(pirate);
    expect(match.table.round).toBe(2);
    expect([...match.seen('peeked'), ...match.seen('drew')]).toEqual([]);
  });
});

test.each([
  ['captured', 'pirate-rosie skull-king green-1'],
  ['beaten by the Tigress', 'tigress-pirate pirate-rosie green-1'],
  ['lost to the Kraken', 'pirate-rosie kraken green-1'],
])('a Pirate who is %s has no ability', (_, trick) => {
  const hands = trick.split(' ').map((card, seat) => `${card.replace('tigress-pirate', 'tigress')} purple-${seat + 1}`);
  const match = position({ options: { ...options, kraken: true }, hands, bids: [0, 0, 0] });
  match.play(trick);
  expect(match.table.phase.name).toBe('playing');
});
