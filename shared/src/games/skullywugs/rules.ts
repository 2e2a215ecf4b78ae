import type { Result, Rules } from '../../engine/game';
import { placesBy } from '../../engine/lists';
import { actionsOf, PASS } from './actions';
import { finishStep, startStep } from './working-state';
import { CHESTS_TO_WIN } from './cards';
import { secondsToWatch } from './pace';
import { deal, perform } from './play';
import { mostChests } from './turns';
import type { Options, Skullywugs, State } from './types';
import { imagineWith, ownView, redact, sharedView } from './view';

const CONCEAL_SECONDS = 3;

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
    secondsToWatch,
    progress: ({ players }) => ({ at: mostChests(players), of: CHESTS_TO_WIN }),
    result,
    endings: {
      names: ['chests', 'turns'],
      nameOf: ({ players }) => (mostChests(players) >= CHESTS_TO_WIN ? 'chests' : 'turns'),
    },
  };
}

/** Chests give the places, but they are a race and not a score. */
function result({ phase, players }: State): Result | null {
  if (phase.kind !== 'over') return null;
  const reached = players.map(({ chests }) => chests);
  return { winners: phase.winners, places: placesBy(reached.map((chests) => [chests])), scores: null, reached };
}
