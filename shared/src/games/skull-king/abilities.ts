import type { Seat } from '../../engine/game';
import { itemAt, range, withoutOne } from '../../engine/lists';
import { pick, type Random } from '../../engine/random';
import { sortHand, type Card, type PlayedCard } from './cards';
import { WAGERS } from './scoring';
import { bidOf, withSecrets, withTable, type Step } from './steps';
import type { Action, Borrowing, Phase, State } from './types';

const CARDS_BENDT_DRAWS = 2;

export type AbilityAction = Exclude<Action, { type: 'bid' | 'play' | 'plank' }>;

/** A step of an ability. While `leader` is `null` its seat still has something to choose. */
export interface AbilityStep extends Step {
  readonly leader: Seat | null;
}

/** Starts the ability of a card that won `seat` a trick, or that Con took. After the last only Harry's is any use. */
export function startAbility(state: State, seat: Seat, card: PlayedCard): AbilityStep {
  const nothing = { state, events: [], leader: seat };
  if (card === 'pirate-harry') return ask(state, { name: 'harry', seat });
  if (state.table.tricks.length === state.table.cards) return nothing;
  switch (card) {
    case 'pirate-rosie':
      return ask(state, { name: 'rosie', seat });
    case 'pirate-rascal':
      return ask(state, { name: 'rascal', seat });
    case 'pirate-mary':
      return ask(state, { name: 'mary', seat });
    case 'pirate-bendt':
      return draw(state, seat);
    case 'pirate-juanita':
      return peek(state, seat);
    default:
      return nothing;
  }
}

/** Goes on to Con's next ability. `chosen` is whom the last one left to lead, which only Rosie's changes. */
export function borrowNext(state: State, { seat, pirates, leader: before }: Borrowing, chosen: Seat): AbilityStep {
  const leader = chosen === seat ? before : chosen;
  const [pirate, ...rest] = pirates;
  if (pirate === undefined) return { state: withTable(state, { borrowed: null }), events: [], leader };
  return startAbility(withTable(state, { borrowed: { seat, pirates: rest, leader } }), seat, pirate);
}

function ask(state: State, phase: Phase): AbilityStep {
  return { state: withTable(state, { phase }), events: [], leader: null };
}

function draw(before: State, seat: Seat): AbilityStep {
  const cards = before.undealt.slice(0, CARDS_BENDT_DRAWS);
  const count = cards.length;
  const events = [{ type: 'drew', seat, count, cards }] as const;
  if (count === 0) return { state: before, events, leader: seat };

  const hand = sortHand([...itemAt(before.secrets, seat).hand, ...cards]);
  const state = withTable(withSecrets({ ...before, undealt: before.undealt.slice(count) }, seat, { hand }), {
    draw: { seat, count, afterTricks: before.table.tricks.length },
    phase: { name: 'bendt', seat, discardsLeft: count },
  });
  return { state, events, leader: null };
}

/** The cards are sorted, or Juanita would learn which two Bendt is to draw. */
function peek(before: State, seat: Seat): AbilityStep {
  const state = withTable(withSecrets(before, seat, { peeked: sortHand(before.undealt) }), { peeker: seat });
  return { state, events: [{ type: 'peeked', seat }], leader: seat };
}

export function abilityChoices({ table, secrets }: State, seat: Seat): AbilityAction[] {
  switch (table.phase.name) {
    case 'rosie':
      return range(table.variant.seats).map((leader) => ({ type: 'choose-leader', leader }));
    case 'mary':
      return [...range(table.variant.seats), ...(table.borrowed ? [null] : [])].map((victim) => ({
        type: 'mark',
        victim,
      }));
    case 'bendt': {
      const { hand, forced } = itemAt(secrets, seat);
      return [...new Set(forced ? withoutOne(hand, forced) : hand)].map((card) => ({ type: 'discard', card }));
    }
    case 'rascal':
      return WAGERS.map((points) => ({ type: 'wager', points }));
    case 'harry':
      return range(table.cards + 1)
        .filter((bid) => Math.abs(bid - bidOf(table, seat)) <= 1)
        .map((bid) => ({ type: 'change-bid', bid }));
    default:
      return [];
  }
}

export function useAbility(state: State, seat: Seat, action: AbilityAction, random: Random): AbilityStep {
  switch (action.type) {
    case 'mark':
      return mark(state, seat, action.victim, random);
    case 'choose-leader':
      return { state, events: [{ type: 'leader-chosen', seat, leader: action.leader }], leader: action.leader };
    case 'discard':
      return discard(state, seat, action.card);
    case 'wager': {
      const wager = { seat, points: action.points };
      return { state: withTable(state, { wager }), events: [{ type: 'wagered', ...wager }], leader: seat };
    }
    case 'change-bid':
      return {
        state: withTable(state, { bids: state.table.bids?.with(seat, action.bid) ?? null }),
        events: [{ type: 'bid-changed', seat, from: bidOf(state.table, seat), to: action.bid }],
        leader: seat,
      };
  }
}

/** Mary's ability lapses on someone who has no card left, and so sits out the last trick. */
function mark(before: State, seat: Seat, victim: Seat | null, random: Random): AbilityStep {
  const hand = victim === null ? [] : itemAt(before.secrets, victim).hand;
  if (victim === null || hand.length === 0)
    return { state: before, events: [{ type: 'spared', seat, victim }], leader: seat };
  const card = pick(hand, random);
  const state = withTable(withSecrets(before, victim, { forced: card }), {
    mark: { seat: victim, afterTricks: before.table.tricks.length },
  });
  return { state, events: [{ type: 'marked', seat, victim, card }], leader: seat };
}

function discard(before: State, seat: Seat, card: Card): AbilityStep {
  const { hand, discarded } = itemAt(before.secrets, seat);
  const state = withSecrets(before, seat, { hand: withoutOne(hand, card), discarded: [...discarded, card] });
  const events = [{ type: 'discarded', seat, card }] as const;
  const discardsLeft = (before.table.draw?.count ?? 0) - discarded.length - 1;
  if (discardsLeft === 0) return { state, events, leader: seat };
  return { ...ask(state, { name: 'bendt', seat, discardsLeft }), events };
}
