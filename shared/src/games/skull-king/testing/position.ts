import { seenBy, viewOf, type Viewer } from '../../../engine/game';
import { range } from '../../../engine/lists';
import { decide, startMatch } from '../../../engine/match';
import { fastRandom } from '../../../engine/random';
import { seedFromText } from '../../../engine/seed';
import { heldAs, sortHand, type Card, type PlayedCard } from '../cards';
import { skullKing } from '../game';
import type { Round } from '../scoring';
import { heldCards } from '../table';
import type { Action, Event, State } from '../types';
import { deckOf, type Options } from '../variant';

export const [ANN, BO, CY] = [0, 1, 2];

export const EVERY_OPTION = {
  edition: 'publisher',
  loot: true,
  kraken: true,
  whale: true,
  abilities: true,
  scoring: 'cannonball',
} as const;

export const EVERYTHING = { ...EVERY_OPTION, expansion: true } as const;

/** Cards written as words with spaces between them. */
export function cardsIn<Name extends string = Card>(text: string): Name[] {
  return text.split(' ').filter(Boolean) as Name[];
}

interface Setup {
  options?: Partial<Options>;
  /** By seat. Ann leads. */
  hands: string[];
  /** Left out, the bids are still to come. */
  bids?: number[];
  /** By seat: the standard edition's Loot, held apart. */
  loot?: number[];
  pile?: string;
  /** By default, the rest of the deck. */
  undealt?: string;
  history?: Round[];
}

function stateFor(dealt: State, { hands, loot = [], pile = '', undealt, history = [] }: Setup): State {
  const rest = deckOf(dealt.table.variant);
  const held = [...hands, pile, ...loot.map((count) => 'loot '.repeat(count))].flatMap((text) => cardsIn(text));
  for (const card of held) {
    if (!rest.includes(card)) throw new Error(`The deck has no ${card} left.`);
    rest.splice(rest.indexOf(card), 1);
  }
  const cards = cardsIn(hands[0]).length;
  return {
    table: { ...dealt.table, cards, dealer: hands.length - 1, history, round: history.length + 1 },
    secrets: dealt.secrets.map((secrets, seat) => ({
      ...secrets,
      hand: sortHand(cardsIn(hands[seat])),
      loot: loot[seat] ?? 0,
    })),
    pile: cardsIn(pile),
    undealt: undealt === undefined ? rest : cardsIn(undealt),
  };
}

/** A match that starts from a chosen deal, and goes on through the real engine. */
export function position(setup: Setup) {
  const options = skullKing.options.parse(setup.options ?? {});
  const rules = skullKing.rules(skullKing.rulesVersion, options);
  const seats = setup.hands.length;
  const state = stateFor(rules.setup(seats, fastRandom(1)).state, setup);
  let match = startMatch({ ...rules, setup: () => ({ state, events: [] }) }, seats, seedFromText('position'));
  const events: Event[] = [];

  const act = (seat: number, action: Action) => {
    const verdict = decide(match, seat, action);
    if (!verdict.ok) throw new Error(verdict.code);
    match = verdict.match;
    events.push(...match.events);
  };
  const actions = (seat: number) => match.prompts[seat]?.actions ?? [];
  const asked = () => range(seats).filter((seat) => match.prompts[seat]);
  setup.bids?.forEach((bid, seat) => act(seat, { type: 'bid', bid }));

  return {
    rules,
    bots: skullKing.bots(rules, options),
    act,
    actions,
    asked,
    /** Each card is played by whoever's turn it is. */
    play(text: string) {
      for (const card of cardsIn<PlayedCard>(text)) act(asked()[0], { type: 'play', card });
    },
    playable: (seat: number) => actions(seat).flatMap((action) => (action.type === 'play' ? heldAs(action.card) : [])),
    hand: (seat: number) => heldCards(rules.ownView(match.state, seat)),
    own: (seat: number) => rules.ownView(match.state, seat),
    question: (seat: number) => ({ view: viewOf(rules, match.state, seat), actions: actions(seat) }),
    /** All the events of one type so far, as a viewer saw them. */
    seen: (type: Event['type'], viewer: Viewer = null) =>
      seenBy(rules, events, viewer).filter((event) => event.type === type),
    get table() {
      return rules.sharedView(match.state);
    },
    get result() {
      return match.result;
    },
  };
}
