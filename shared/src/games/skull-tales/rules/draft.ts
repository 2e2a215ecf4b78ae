import type { Seat, Step } from '../../../engine/game';
import { itemAt, range, withoutOne } from '../../../engine/lists';
import { shuffle, type Random } from '../../../engine/random';
import type { Event } from '../events';
import { cardsOf, pirateCard } from '../pack/cards';
import type { Pack } from '../pack/types';
import type { Battle, Drafter, Figure, Gang, State } from '../state';
import type { SkullTalesTypes } from '../types';
import { newFigure } from './deployment';
import { gangValue, PICKS, startingDestiny } from './gangs';

/** The cards that are dealt: all but the companions. */
export function deckOf(pack: Pack): string[] {
  return pack.pirates.filter(({ role }) => role === 'pirate').map(({ id }) => id);
}

export function handSize(pack: Pack, seats: number): number {
  return Math.floor(deckOf(pack).length / seats);
}

/** Hands are kept in the pack's order, so that a card's place in one tells nothing. */
export function inPackOrder(pack: Pack, cards: readonly string[]): string[] {
  return deckOf(pack).filter((id) => cards.includes(id));
}

export function doneDrafting(seat: Seat): Drafter {
  return { seat, hand: [], picks: [], passed: [] };
}

export function newBattle(version: number, seats: number): Battle {
  return {
    ...(version > 1 && { version }),
    phase: { kind: 'draft', pick: 0, picked: range(seats).map(() => false) },
    scenario: null,
    round: 0,
    gangs: range(seats).map(() => ({ cards: [], value: 0, area: null, destiny: 0, coins: 0, points: 0 })),
    order: [],
    figures: [],
    loot: [],
    discards: [],
    turn: null,
    volley: null,
    concessionRefused: false,
  };
}

export function deal(version: number, pack: Pack, seats: number, random: Random): Step<SkullTalesTypes> {
  const deck = shuffle(deckOf(pack), random);
  const size = handSize(pack, seats);
  const drafters = range(seats).map((seat) => ({
    ...doneDrafting(seat),
    hand: inPackOrder(pack, deck.slice(seat * size, (seat + 1) * size)),
  }));
  return { state: { battle: newBattle(version, seats), drafters }, events: [{ type: 'dealt', cards: size }] };
}

export function draft(pack: Pack, state: State, seat: Seat, card: string, random: Random): Step<SkullTalesTypes> {
  const own = itemAt(state.drafters, seat);
  const pick = own.picks.length;
  const drafters = state.drafters.with(seat, { ...own, hand: withoutOne(own.hand, card), picks: [...own.picks, card] });
  const picked = drafters.map(({ picks }) => picks.length > pick);
  const drafted: Event = { type: 'drafted', seat, card };

  if (picked.includes(false)) {
    const battle: Battle = { ...state.battle, phase: { kind: 'draft', pick, picked } };
    return { state: { battle, drafters }, events: [drafted] };
  }
  if (pick + 1 < PICKS) {
    const phase = { kind: 'draft', pick: pick + 1, picked: picked.map(() => false) } as const;
    const passed = { battle: { ...state.battle, phase }, drafters: passRight(drafters) };
    return { state: passed, events: [drafted, { type: 'hands-passed' }] };
  }
  const battle = formGangs(pack, state.battle, drafters, random);
  const shown = battle.gangs.map(({ cards, value, destiny }, seat): Event => ({
    type: 'gang-shown',
    seat,
    cards,
    value,
    destiny,
  }));
  return { state: { battle, drafters: range(drafters.length).map(doneDrafting) }, events: [drafted, ...shown] };
}

/** Seats are counted clockwise, so the player on the right has the seat before. */
function passRight(drafters: readonly Drafter[]): Drafter[] {
  return drafters.map((own) => ({
    ...own,
    hand: itemAt(drafters, (own.seat + 1) % drafters.length).hand,
    passed: [...own.passed, own.hand],
  }));
}

function formGangs(pack: Pack, battle: Battle, drafters: readonly Drafter[], random: Random): Battle {
  const gangs = drafters.map(({ picks }): Gang => {
    const value = gangValue(cardsOf(pack), picks);
    return { cards: picks, value, area: null, destiny: startingDestiny(value), coins: 0, points: 0 };
  });
  // Sorting keeps the order of equals, so the shuffle is the lot that settles them.
  const order = shuffle(range(gangs.length), random).sort(
    (one, other) => itemAt(gangs, one).value - itemAt(gangs, other).value,
  );
  const phase = { kind: 'scenario', seat: itemAt(order, 0) } as const;
  return { ...battle, phase, gangs, order, figures: lineUp(pack, gangs, order) };
}

/** Highest Initiative first; then the less valuable gang; then the earlier pick. */
export function lineUp(pack: Pack, gangs: readonly Gang[], order: readonly Seat[]): Figure[] {
  const recruits = order
    .flatMap((seat) => itemAt(gangs, seat).cards.map((id) => ({ seat, card: pirateCard(cardsOf(pack), id) })))
    .sort((one, other) => other.card.initiative - one.card.initiative);
  const figures: Figure[] = [];
  for (const { seat, card } of recruits) {
    const leader = figures.length;
    figures.push(newFigure(leader, card.id, seat, leader));
    if (card.companion !== null) figures.push(newFigure(leader + 1, card.companion, seat, leader));
  }
  return figures;
}
