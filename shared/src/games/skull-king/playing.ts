import type { Seat } from '../../engine/game';
import { itemAt, range, withoutOne } from '../../engine/lists';
import type { Random } from '../../engine/random';
import { startAbility, type AbilityStep } from './abilities';
import { heldAs, waysToPlay } from './cards';
import { playableCards } from './following';
import { endRound } from './round';
import { after, withSecrets, withTable, type Step } from './steps';
import { isGraybeard, openerOf, readTrick, seatAt } from './table';
import type { Event, Play, State, Table, Trick } from './types';
import { handsIn } from './variant';

export function possiblePlays({ table, secrets }: State, seat: Seat): Play[] {
  const { hand, loot } = itemAt(secrets, seat);
  const plays: Play[] = [];
  for (const held of new Set(playableCards(hand, latestTrick(table).cards, table.variant.edition))) {
    for (const card of waysToPlay(held)) {
      plays.push({ type: 'play', card });
      for (let laid = 1; laid <= loot; laid++) plays.push({ type: 'play', card, loot: laid });
    }
  }
  return plays;
}

export function playCard(state: State, seat: Seat, play: Play, random: Random): Step {
  const { hand, loot } = itemAt(state.secrets, seat);
  const left = { hand: withoutOne(hand, heldAs(play.card)), loot: loot - (play.loot ?? 0) };
  return lay(withSecrets(state, seat, left), seat, play, random);
}

/** Continues after an ability, to its seat's next choice, the next trick, or the end of the round. */
export function carryOn({ state, events, leader }: AbilityStep, random: Random): Step {
  const { tricks, cards } = state.table;
  if (leader === null) return { state, events };
  if (tricks.length === cards) return after(events, endRound(state, random));
  return after(events, callForCard(withTable(state, { tricks: [...tricks, { leader, cards: [] }] }), random));
}

function latestTrick({ tricks }: Table): Trick {
  return itemAt(tricks, tricks.length - 1);
}

function lay(before: State, seat: Seat, { card, loot }: Play, random: Random): Step {
  const { tricks, variant } = before.table;
  const sofar = latestTrick(before.table);
  const trick: Trick = {
    ...sofar,
    cards: [...sofar.cards, card],
    ...(loot && { loot: [...(sofar.loot ?? []), ...range(loot).map(() => seat)] }),
  };
  const state = withTable(before, { tricks: tricks.with(-1, trick) });
  const played: Event = loot ? { type: 'played', seat, card, loot } : { type: 'played', seat, card };
  return after([played], trick.cards.length < handsIn(variant) ? callForCard(state, random) : endTrick(state, random));
}

function callForCard(state: State, random: Random): Step {
  const { table, pile } = state;
  const { leader, cards } = latestTrick(table);
  const seat = seatAt(table.variant, openerOf(table), leader, cards.length);
  if (!isGraybeard(table.variant, seat)) {
    return { state: withTable(state, { phase: { name: 'playing', seat } }), events: [] };
  }
  const top = itemAt(pile, 0);
  const card = top === 'tigress' ? 'tigress-escape' : top;
  return lay({ ...state, pile: pile.slice(1) }, seat, { type: 'play', card }, random);
}

function endTrick(before: State, random: Random): Step {
  const { table } = before;
  const { plays, winner, nextLead, reason, bonuses, alliances } = readTrick(table, latestTrick(table));
  const { card } = itemAt(
    plays,
    plays.findIndex(({ seat }) => seat === nextLead),
  );
  const events: Event[] = reason === null ? [] : [{ type: 'trick-ended', winner, card, reason, bonuses }];
  for (const allies of alliances) events.push({ type: 'allied', allies });

  const state = withTable(before, { won: table.won.map((count, seat) => (seat === winner ? count + 1 : count)) });
  const hasAbility = winner !== null && !isGraybeard(table.variant, winner);
  const next = hasAbility ? startAbility(state, winner, card) : { state, events: [], leader: nextLead };
  return after(events, carryOn(next, random));
}
