import { z } from 'zod';
import type { Game, Rules, Seat } from '../game';
import { placesBy, range } from '../lists';
import { pick, rollDie } from '../random';
import { defineGame } from '../versions';
import type { Conformance } from './subject';

interface State {
  readonly round: number;
  /** By seat: the coins hidden this round, or `null` until they are. */
  readonly fists: readonly (number | null)[];
  readonly scores: readonly number[];
}

type Event = { type: 'hid'; seat: Seat; coins: number | null } | { type: 'opened'; fists: State['fists']; die: number };

export interface Fists {
  options: { rounds: number };
  state: State;
  action: { coins: number };
  event: Event;
  seenEvent: Event;
  shared: { round: number; ready: boolean[]; scores: readonly number[] };
  own: { seat: Seat; coins: number | null };
}

const CHOICES = range(3).map((coins) => ({ coins }));

function rulesFor({ rounds }: Fists['options']): Rules<Fists> {
  return {
    seats: { min: 2, max: 3 },
    setup: (seats) => ({
      state: { round: 0, fists: range(seats).map(() => null), scores: range(seats).map(() => 0) },
      events: [],
    }),
    actions: ({ round, fists }, seat) => (round < rounds && fists[seat] === null ? CHOICES : []),
    apply(state, seat, { coins }, random) {
      const fists = state.fists.with(seat, coins);
      const hid = { type: 'hid', seat, coins } as const;
      if (fists.includes(null)) return { state: { ...state, fists }, events: [hid] };
      const die = rollDie(random);
      const scores = state.scores.map((score, scorer) => score + die * fists[scorer]!);
      const next = { round: state.round + 1, fists: fists.map(() => null), scores };
      return { state: next, events: [hid, { type: 'opened', fists, die }] };
    },
    sharedView: ({ round, fists, scores }) => ({ round, ready: fists.map((fist) => fist !== null), scores }),
    ownView: ({ fists }, seat) => ({ seat, coins: fists[seat] ?? null }),
    redact: (event, viewer) => (event.type === 'hid' && event.seat !== viewer ? { ...event, coins: null } : event),
    imagine: ({ shared: { round, ready, scores }, own }, random) => ({
      round,
      fists: ready.map((isReady, seat) => (seat === own?.seat ? own.coins : isReady ? random.below(3) : null)),
      scores,
    }),
    interrupt: () => null,
    secondsToWatch: (events) => events.length,
    progress: ({ round }) => ({ at: round, of: rounds }),
    result({ round, scores }) {
      const places = placesBy(scores.map((score) => [score]));
      return round < rounds
        ? null
        : { winners: range(places.length).filter((seat) => places[seat] === 1), places, scores };
    },
  };
}

/** The least game that has a secret, a die and simultaneous moves: all hide coins, and score them times a roll. */
export const fists: Game<Fists> = defineGame<Fists>({
  id: 'fists',
  usualMinutes: { from: 1, to: 1 },
  versions: [
    {
      options: z.strictObject({ rounds: z.int().min(1).default(3) }),
      rules: rulesFor,
      bots: () => ({
        easy: ({ actions }, random) => pick(actions, random),
        normal: () => ({ coins: 1 }),
        hard: () => ({ action: { coins: 2 }, reason: { kind: 'most', figures: {} } }),
        thrifty: () => ({ coins: 0 }),
      }),
    },
  ],
});

export const FISTS_CONFORMANCE: Conformance<Fists> = {
  variants: [{ name: 'as it comes', options: {} }],
  scramble: (state, viewer) => ({
    ...state,
    fists: state.fists.map((fist, seat) => (seat === viewer || fist === null ? fist : (fist + 1) % 3)),
  }),
  census: (state) => state.fists.length,
  isSecretChoice: () => true,
  disclosed: (event) => event.type === 'opened',
  plantLeak: (state) => state.fists,
};
