import type { Progress, Rules, Seat } from '../../engine/game';
import { sum } from '../../engine/lists';
import type { Random } from '../../engine/random';
import { abilityChoices, useAbility } from './abilities';
import { placeBid, possibleBids } from './bidding';
import { imagine } from './imagine';
import { carryOn, playCard, possiblePlays, possibleVictims, walkPlank } from './playing';
import { startFirstRound } from './round';
import { standingOf } from './standing';
import type { Step } from './steps';
import type { Action, Event, SkullKingTypes, State } from './types';
import { cardsWanted, seatRangeOf, variantOf, type Options } from './variant';
import { ownView, redact } from './view';

const NO_ACTIONS: readonly Action[] = [];

const SECONDS_TO_WATCH: Readonly<Record<Event['type'], number>> = {
  dealt: 1,
  'bid-placed': 0,
  'bids-revealed': 2,
  played: 0.45,
  'trick-ended': 1.9,
  planked: 1.6,
  locked: 1.6,
  'sat-out': 1.2,
  marked: 1.6,
  spared: 1.2,
  allied: 1.2,
  'leader-chosen': 1.2,
  drew: 1.2,
  discarded: 0.45,
  wagered: 1.2,
  peeked: 1.2,
  'bid-changed': 1.2,
  'round-scored': 1,
  tied: 1.2,
  ended: 0,
};

export function rulesFor(options: Options): Rules<SkullKingTypes> {
  return {
    seats: seatRangeOf(options),
    setup: (seats, random) => startFirstRound(variantOf(options, seats), random),
    actions,
    apply,
    sharedView: (state) => state.table,
    ownView,
    redact,
    imagine,
    interrupt: () => null,
    areChoicesPublic: ({ secrets }, seat) => secrets[seat]?.hand.length === 1,
    secondsToWatch: (events) => sum(events.map(({ type }) => SECONDS_TO_WATCH[type])),
    progress,
    result: ({ table }) => (table.phase.name === 'over' ? standingOf(table.variant, table.history).result : null),
    endings: {
      names: ['rounds', 'tie-break'],
      nameOf: ({ table }) => (table.round > cardsWanted(table.variant.schedule).length ? 'tie-break' : 'rounds'),
    },
  };
}

function actions(state: State, seat: Seat): readonly Action[] {
  const { phase } = state.table;
  if (phase.name === 'bidding') return phase.hasBid[seat] === false ? possibleBids(state.table) : NO_ACTIONS;
  if (phase.name === 'over' || phase.seat !== seat) return NO_ACTIONS;
  if (phase.name === 'plank') return possibleVictims(state.table);
  return phase.name === 'playing' ? possiblePlays(state, seat) : abilityChoices(state, seat);
}

function apply(state: State, seat: Seat, action: Action, random: Random): Step {
  switch (action.type) {
    case 'bid':
      return placeBid(state, seat, action);
    case 'play':
      return playCard(state, seat, action, random);
    case 'plank':
      return walkPlank(state, action.victim, random);
    default:
      return carryOn(useAbility(state, seat, action, random), random);
  }
}

function progress({ table }: State): Progress {
  return { at: table.round, of: Math.max(table.round, cardsWanted(table.variant.schedule).length) };
}
