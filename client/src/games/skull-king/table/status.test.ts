import { signal } from '@preact/signals';
import {
  ANN,
  BO,
  CY,
  EVERY_OPTION,
  EVERYTHING,
  position,
} from '@three-skulls/shared/games/skull-king/testing/position';
import { controlsFor } from './controls';
import { displayAt, trickOnShow, withAnswer } from './display';
import { movesOffered } from './moves';
import { handOf, NO_PICKS, type ScreenState } from './screen-state';
import { statusOf } from './status';
import { tallyOf } from './tally';

/** What a seat's screen is drawn from, with a card or a figure picked. */
function screenOf(match: ReturnType<typeof position>, seat: number, picked?: string | number): ScreenState {
  const { view, actions } = match.question(seat);
  const display = displayAt({ step: 0, view, events: [], result: null, openHands: null });
  const prompt = actions.length > 0 ? { id: 'now', actions } : null;
  const state = { display, seat, names: ['Ann', 'Bo', 'Cy'], own: view.own, prompt, advised: null, picks: NO_PICKS };
  const card = handOf(state).find((held) => held.card === picked)?.key ?? null;
  const option = typeof picked === 'number' ? { prompt: 'now', value: picked } : null;
  return { ...state, picks: { ...NO_PICKS, card, option } };
}

const line = (state: ScreenState) => Object.values(statusOf(state)).join(' ');
const buttons = (state: ScreenState) => movesOffered(state).map(({ label, detail }) => `${label}: ${detail}`);

const hands = ['green-5 purple-2', 'green-9 yellow-3', 'green-12 tigress'];

describe('while bidding', () => {
  test('a player is told who will lead, and then who is still to bid', () => {
    const match = position({ hands });
    expect(line(screenOf(match, ANN))).toBe('Your bid. Round 1 of 10. You lead first.');
    expect(line(screenOf(match, BO))).toBe('Your bid. Round 1 of 10. Ann leads first.');
    match.act(ANN, { type: 'bid', bid: 1 });
    expect(line(screenOf(match, ANN))).toBe('Waiting for Bo and Cy to bid.');
  });

  test('nothing can be confirmed until a bid is picked, and then its button says what it is worth', () => {
    const match = position({ hands });
    expect(buttons(screenOf(match, ANN))).toEqual([]);
    expect(buttons(screenOf(match, ANN, 2))).toEqual(['Bid 2: +40 if exact']);
  });

  test('with Cannonballs, a bid can be made in two ways', () => {
    const match = position({ hands, options: EVERY_OPTION });
    expect(buttons(screenOf(match, ANN, 1))).toEqual(['Bid 1: +20 if exact', 'Cannonball 1: +30 or nothing']);
  });

  test('a bid picked for an earlier question is forgotten', () => {
    const state = screenOf(position({ hands }), ANN, 2);
    expect(buttons({ ...state, prompt: { ...state.prompt!, id: 'later' } })).toEqual([]);
  });
});

describe('in a trick', () => {
  function after(cards: string) {
    const match = position({ hands, bids: [0, 1, 1] });
    match.play(cards);
    return match;
  }

  test('the line says whose turn it is, and what they must play', () => {
    expect(line(screenOf(after(''), ANN))).toBe('Your turn. Lead any card.');
    expect(line(screenOf(after(''), BO))).toBe('Ann to play.');
    expect(line(screenOf(after('green-5'), BO))).toBe('Your turn. Follow suit: Parrots.');
    expect(line(screenOf(after('purple-2'), BO))).toBe('Your turn. Play any card.');
  });

  test('a card that does not follow suit says why, and has no button', () => {
    const state = screenOf(after('green-5'), BO, 'yellow-3');
    expect(line(state)).toBe('Not that one. Parrots were led and you hold that suit, so you must follow it.');
    expect(buttons(state)).toEqual([]);
  });

  test('a picked card says how it would fare', () => {
    expect(statusOf(screenOf(after('green-5'), BO, 'green-9')).text).toBe('It would be winning so far.');
    expect(statusOf(screenOf(after('purple-2'), BO, 'green-9')).text).toBe('It would not be winning.');
    expect(statusOf(screenOf(after('green-5 green-9'), CY, 'green-12')).text).toBe('It would win the trick.');
  });

  test('the Tigress has a button for each of her faces', () => {
    const match = position({ hands, bids: [0, 1, 1], options: { edition: 'publisher' } });
    match.play('green-5 green-9');
    expect(buttons(screenOf(match, CY, 'tigress'))).toEqual(['Play: as a Pirate', 'Play: as an Escape']);
  });

  test('a card shows as played while it is on its way, and only once', () => {
    const play = { type: 'play', card: 'green-5' } as const;
    const sent = withAnswer(screenOf(after(''), ANN).display, ANN, play);
    const arrived = screenOf(after('green-5'), ANN).display;
    expect([sent.hands, trickOnShow(sent)]).toEqual([arrived.hands, trickOnShow(arrived)]);
    expect(withAnswer(arrived, ANN, play)).toBe(arrived);
  });
});

test('a card that was picked up before the turn came takes two taps, as any other does', () => {
  const match = position({ hands, bids: [0, 1, 1] });
  const picks = signal(NO_PICKS);
  const sent: unknown[] = [];
  function tapGreen() {
    const state = { ...screenOf(match, BO), picks: picks.value };
    const controls = controlsFor({ act: (action) => sent.push(action), skip() {} }, picks, state);
    controls.pressCard(handOf(state).find(({ card }) => card === 'green-9')!);
  }
  tapGreen();
  match.play('green-5');
  tapGreen();
  expect(sent).toEqual([]);
  tapGreen();
  expect(sent).toEqual([{ type: 'play', card: 'green-9' }]);
});

test('with Bendt, the instruction to discard stays while a card is picked', () => {
  const options = EVERY_OPTION;
  const match = position({
    options,
    hands: ['pirate-bendt green-2', 'green-9 yellow-3'],
    pile: 'purple-1 purple-2',
    bids: [1, 1],
  });
  match.play('pirate-bendt green-9');
  expect(line(screenOf(match, ANN, 'green-2'))).toBe('Discard 2 cards, one at a time. 2 of Parrots? Tap it again.');
});

test('an alliance names the partner, on the token and in words', () => {
  const match = position({ options: EVERY_OPTION, hands: ['loot green-2', ...hands.slice(1)], bids: [0, 1, 1] });
  match.play('loot green-9 green-12');
  const state = screenOf(match, BO);
  expect([ANN, CY].map((seat) => tallyOf(seat, state).tokens.map(({ text }) => text))).toEqual([['Cy'], ['Ann']]);
  expect(tallyOf(ANN, state).summary).toContain('Allied with Cy: 20 each if both bids are exact.');
});

test('the last line says who won, and why', () => {
  const options = { edition: 'publisher', schedule: 'one-of-one' } as const;
  const match = position({ options, hands: ['green-5', 'green-9', 'green-12'], bids: [1, 1, 1] });
  match.play('green-5 green-9 green-12');
  expect(line(screenOf(match, ANN))).toBe('Cy scored the most points in the only round.');
});

describe('with the expansion', () => {
  const start = (dealt: string[]) => position({ options: EVERYTHING, hands: dealt, bids: [1, 1, 1] });

  test('a 0/14 has a button for each number, and the Monkey one for each suit that is open to him', () => {
    const match = start(['monkey green-0-14', ...hands.slice(1)]);
    expect(buttons(screenOf(match, ANN, 'green-0-14'))).toEqual(['Play: as 14', 'Play: as 0']);
    expect(movesOffered(screenOf(match, ANN, 'monkey')).map(({ label }) => label)).toEqual([
      'Parrots',
      'Chests',
      'Maps',
    ]);
    const led = start([hands[0], 'monkey yellow-3', hands[2]]);
    led.play('green-5');
    expect(buttons(screenOf(led, BO, 'monkey'))).toEqual(['Play: Wild Monkey']);
  });

  test('the Plank’s player is told who would win', () => {
    const match = start(['plank green-1', 'pirate-rosie green-2', 'pirate-mary green-3']);
    match.play('plank pirate-rosie pirate-mary');
    expect(line(screenOf(match, ANN, BO))).toBe('Your Plank. Cy would win the trick.');
  });

  test('Con says whose ability he borrowed, and Mary’s victim is told which card to play', () => {
    const match = start(['con green-1', 'pirate-mary green-2', 'green-3 yellow-3']);
    match.play('con pirate-mary green-3');
    expect(statusOf(screenOf(match, ANN)).lead).toBe('Con took Mary Thorne.');
    match.act(ANN, { type: 'mark', victim: BO });
    match.play('green-1');
    expect(line(screenOf(match, BO))).toBe('Your turn. Play the card that Mary drew: 2 of Parrots.');
  });
});
