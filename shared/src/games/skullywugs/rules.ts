import type { Result, Rules } from '../../engine/game';
import { placesBy, sum } from '../../engine/lists';
import { actionsOf, PASS } from './actions';
import { finishStep, startStep } from './working-state';
import { CHESTS_TO_WIN } from './cards';
import { deal, perform } from './play';
import { mostChests } from './turns';
import type { Event, Options, Skullywugs, State } from './types';
import { imagineWith, ownView, redact, sharedView } from './view';

const CONCEAL_SECONDS = 3;
const SECONDS_TO_DEAL_A_CARD = 0.1;

const SECONDS_TO_WATCH: Readonly<Record<Event['type'], number>> = {
  'turn-began': 0,
  'turn-missed': 1,
  'discards-turned': 0.6,
  drew: 0.3,
  discarded: 0.5,
  guarded: 0.7,
  hunted: 1.4,
  aimed: 0.8,
  spent: 0.3,
  defended: 1.2,
  passed: 0,
  fired: 2,
  sunk: 1,
  plundered: 0.7,
  won: 1,
};

export function rulesFor(options: Options): Rules<Skullywugs> {
  return {
    seats: { min: 2, max: 4 },
    setup: (seats, random) => deal(seats, options, random),
    actions: actionsOf,
    apply(state, seat, action, random) {
      const working = startStep(state, options, random);
      perform(working, seat, action);
      return finishStep(working);
    },
    sharedView,
    ownView,
    redact,
    imagine: (view, random) => imagineWith(view, options.deck)(random),
    interrupt: ({ phase }, seat) =>
      'defender' in phase && phase.defender === seat
        ? { pass: PASS, seconds: options.windowSeconds, concealSeconds: CONCEAL_SECONDS }
        : null,
    secondsToWatch: (events) => sum(events.map(secondsToWatch)),
    progress: ({ players }) => ({ at: mostChests(players), of: CHESTS_TO_WIN }),
    result,
    endings: {
      names: ['chests', 'turns'],
      nameOf: ({ players }) => (mostChests(players) >= CHESTS_TO_WIN ? 'chests' : 'turns'),
    },
  };
}

function secondsToWatch(event: Event): number {
  return event.type === 'drew' && event.reason === 'deal' ? SECONDS_TO_DEAL_A_CARD : SECONDS_TO_WATCH[event.type];
}

/** Chests give the places, but they are a race and not a score. */
function result({ phase, players }: State): Result | null {
  if (phase.kind !== 'over') return null;
  const reached = players.map(({ chests }) => chests);
  return { winners: phase.winners, places: placesBy(reached.map((chests) => [chests])), scores: null, reached };
}
