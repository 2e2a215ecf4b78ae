import type { Seat } from '../../engine/game';
import { itemAt, withoutOne } from '../../engine/lists';
import type { Random } from '../../engine/random';
import { borrowNext, startAbility, type AbilityStep } from './abilities';
import { facesOf, heldAs, roleOf } from './cards';
import { ledSuit, playableCards, waysToPlay } from './following';
import { endRound } from './round';
import { after, withTable, type Step } from './steps';
import {
  cardsToCome,
  isGraybeard,
  latestTrick,
  newTrick,
  openTrick,
  orderOf,
  playerOf,
  readTrick,
  tricksWith,
  tricksWithout,
  type TrickReading,
} from './table';
import { piratesAtRisk } from './trick';
import type { Action, Event, Play, State, Table } from './types';

export function possiblePlays({ table, secrets }: State, seat: Seat): Play[] {
  const { hand, loot, forced } = itemAt(secrets, seat);
  const [{ cards }, { edition }] = [latestTrick(table), table.variant];
  const led = ledSuit(cards, edition);
  const plays: Play[] = [];
  for (const held of forced ? [forced] : new Set(playableCards(hand, cards, edition))) {
    for (const card of waysToPlay(held, led)) {
      plays.push({ type: 'play', card });
      for (let laid = 1; laid <= loot; laid++) plays.push({ type: 'play', card, loot: laid });
    }
  }
  return plays;
}

export function playCard(state: State, seat: Seat, play: Play, random: Random): Step {
  const { forced: _played, ...held } = itemAt(state.secrets, seat);
  const left = { ...held, hand: withoutOne(held.hand, heldAs(play.card)), loot: held.loot - (play.loot ?? 0) };
  return lay({ ...state, secrets: state.secrets.with(seat, left) }, seat, play, random);
}

export function possibleVictims(table: Table): Action[] {
  const trick = latestTrick(table);
  const order = orderOf(table, trick);
  return piratesAtRisk(trick.cards).map((place) => ({ type: 'plank', victim: itemAt(order, place) }));
}

export function walkPlank(state: State, victim: Seat, random: Random): Step {
  return endTrick(withTable(state, { tricks: tricksWithout(state.table, victim) }), random);
}

/** Continues after an ability, to its seat's next choice, the next trick, or the end of the round. */
export function carryOn({ state, events, leader }: AbilityStep, random: Random): Step {
  const { tricks, cards, borrowed } = state.table;
  if (leader === null) return { state, events };
  if (borrowed) return after(events, carryOn(borrowNext(state, borrowed, leader), random));
  if (tricks.length === cards) return after(events, endRound(state, random));
  const trick = newTrick(state.table, leader);
  const told = trick.absent === undefined ? events : [...events, { type: 'sat-out', seat: trick.absent } as const];
  return after(told, callForCard(withTable(state, { tricks: [...tricks, trick] }), random));
}

function lay(before: State, seat: Seat, play: Play, random: Random): Step {
  const { card, loot } = play;
  const state = withTable(before, { tricks: tricksWith(before.table, seat, play) });
  const played: Event = loot ? { type: 'played', seat, card, loot } : { type: 'played', seat, card };
  if (cardsToCome(state.table.variant, latestTrick(state.table)) > 0)
    return after([played], callForCard(state, random));
  const undecided = openTrick(state.table);
  if (!undecided) return after([played], endTrick(state, random));
  const phase = { name: 'plank', seat: playerOf('plank', readTrick(state.table, undecided)) } as const;
  return { state: withTable(state, { phase }), events: [played] };
}

function callForCard(state: State, random: Random): Step {
  const { table, pile } = state;
  const trick = latestTrick(table);
  const seat = itemAt(orderOf(table, trick), trick.cards.length);
  if (!isGraybeard(table.variant, seat)) {
    return { state: withTable(state, { phase: { name: 'playing', seat } }), events: [] };
  }
  // He declares nothing, so his Tigress is her weakest face.
  const faces = facesOf(itemAt(pile, 0));
  return lay({ ...state, pile: pile.slice(1) }, seat, { type: 'play', card: itemAt(faces, faces.length - 1) }, random);
}

function endTrick(before: State, random: Random): Step {
  const { table } = before;
  const trick = readTrick(table, latestTrick(table));
  const won = table.won.map((count, seat) => (seat === trick.winner ? count + 1 : count));
  return after(eventsOf(trick), carryOn(rewardWinner(withTable(before, { won }), trick), random));
}

function eventsOf(trick: TrickReading): Event[] {
  const { plays, winner, decider, overboard, locked, reason, bonuses, alliances } = trick;
  const events: Event[] = [];
  if (overboard !== null) {
    const { seat: victim, card } = itemAt(plays, overboard);
    events.push({ type: 'planked', seat: playerOf('plank', trick), victim, card });
  }
  if (locked.length > 0) {
    const monsters = locked.map((place) => itemAt(plays, place).card);
    events.push({ type: 'locked', seat: playerOf('locker', trick), monsters });
  }
  if (reason !== null) events.push({ type: 'trick-ended', winner, card: itemAt(plays, decider).card, reason, bonuses });
  for (const allies of alliances) events.push({ type: 'allied', allies });
  return events;
}

/** Gives the winner their Pirate's ability, or with Con those of the Pirates that he took. */
function rewardWinner(state: State, { plays, winner, nextLead, decider, overboard }: TrickReading): AbilityStep {
  const { variant } = state.table;
  if (!variant.abilities || winner === null || isGraybeard(variant, winner))
    return { state, events: [], leader: nextLead };
  const { card } = itemAt(plays, decider);
  if (card !== 'con') return startAbility(state, winner, card);
  const pirates = plays
    .map((play) => play.card)
    .filter((taken, place) => roleOf(taken) === 'pirate' && place !== overboard);
  return borrowNext(state, { seat: winner, pirates, leader: winner }, winner);
}
