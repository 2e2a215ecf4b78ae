import { commitmentOf } from '@three-skulls/shared/engine/commitment';
import { seenBy, type Interrupt, type Progress, type Seat, type Viewer } from '@three-skulls/shared/engine/game';
import { itemAt, range } from '@three-skulls/shared/engine/lists';
import { resumeMatch, type Decider, type Match } from '@three-skulls/shared/engine/match';
import type { WireStep } from '@three-skulls/shared/protocol/messages';
import type { ShorthandWriter } from '@three-skulls/shared/protocol/shorthand';
import type { MatchInfo } from '@three-skulls/shared/protocol/table';
import type { MatchEnd, MatchStart, StoredDecision } from '../store/store';
import { rulesetOf, type Ruleset } from './rulesets';

/** Enough for someone who rejoins to read what they missed. */
const STEPS_REMEMBERED = 24;

/** One step's events, redacted for each seat and then for spectators. */
interface Report {
  readonly step: number;
  readonly seen: readonly (readonly unknown[])[];
  readonly answeredFor: readonly [Seat, Decider] | null;
}

/**
 * A match as a table holds it. All that the rules say about a step is worked out before the step is stored, so a fault
 * in them can never leave a stored match that cannot be shown.
 */
export interface LiveMatch {
  readonly start: MatchStart;
  readonly info: MatchInfo;
  readonly ruleset: Ruleset;
  readonly decisions: readonly StoredDecision[];
  readonly end: MatchEnd | null;
  readonly match: Match;
  readonly shared: unknown;
  /** These three are by seat. */
  readonly owns: readonly unknown[];
  readonly interrupts: readonly (Interrupt<unknown> | null)[];
  readonly clockMsUsed: readonly number[];
  readonly secondsToWatch: number;
  readonly progress: Progress;
  readonly reports: readonly Report[];
}

/** An exception in a game's rules or bots. It stops that match and nothing else. */
export class GameFault extends Error {
  override readonly name = 'GameFault';

  constructor(
    cause: unknown,
    /** What was being tried, for the log. */
    readonly during: unknown,
  ) {
    super('A game threw an exception.', { cause });
  }
}

export function guardGame<Outcome>(during: unknown, work: () => Outcome): Outcome {
  try {
    return work();
  } catch (cause) {
    throw new GameFault(cause, during);
  }
}

export function wakeMatch(start: MatchStart, decisions: readonly StoredDecision[], end: MatchEnd | null): LiveMatch {
  const { id, game, rulesVersion, seed, players } = start;
  const ruleset = rulesetOf(game, start.options, rulesVersion);
  const { options } = ruleset.plan;
  const match = resumeMatch(ruleset.rules, players.length, seed, decisions);
  return {
    start: { id, game, rulesVersion, options, seed, players, startedAt: start.startedAt },
    info: { id, game, rulesVersion, options, commitment: commitmentOf(start) },
    ruleset,
    decisions,
    end,
    clockMsUsed: decisions.reduce(addClockTime, range(players.length).fill(0)),
    reports: [reportOf(match, decisions.at(-1))],
    ...sightsOf(match),
  };
}

export function advanceMatch(live: LiveMatch, match: Match, decision: StoredDecision): LiveMatch {
  const { start, info, ruleset, end } = live;
  const { shared, owns, interrupts, secondsToWatch, progress } = sightsOf(match);
  return {
    start,
    info,
    ruleset,
    decisions: live.decisions.concat(decision),
    end,
    clockMsUsed: addClockTime(live.clockMsUsed, decision),
    reports: live.reports.slice(1 - STEPS_REMEMBERED).concat(reportOf(match, decision)),
    match,
    shared,
    owns,
    interrupts,
    secondsToWatch,
    progress,
  };
}

export function tellStep({ step, seen, answeredFor }: Report, viewer: Viewer, shorthand: ShorthandWriter): WireStep {
  const events = itemAt(seen, viewer ?? seen.length - 1).map(shorthand.shorten);
  return answeredFor ? [step, events, answeredFor] : [step, events];
}

type Sights = Pick<LiveMatch, 'match' | 'shared' | 'owns' | 'interrupts' | 'secondsToWatch' | 'progress'>;

function sightsOf(match: Match): Sights {
  const { rules, state, prompts } = match;
  return {
    match,
    shared: rules.sharedView(state),
    owns: prompts.map((_, seat) => rules.ownView(state, seat)),
    interrupts: prompts.map((prompt, seat) => prompt && rules.interrupt(state, seat)),
    secondsToWatch: rules.secondsToWatch(match.events),
    progress: rules.progress(state),
  };
}

function reportOf({ rules, step, events, prompts }: Match, decision: StoredDecision | undefined): Report {
  const inPublic = seenBy(rules, events, null);
  // Most steps hide nothing, and one list for all is less to keep.
  const isPublic = (own: readonly unknown[]): boolean =>
    own.length === inPublic.length && own.every((event, index) => event === inPublic[index]);
  const seen = prompts.map((_, seat) => seenBy(rules, events, seat)).map((own) => (isPublic(own) ? inPublic : own));
  seen.push(inPublic);
  const unasked = decision?.by === 'clock' || decision?.by === 'stand-in';
  return { step, seen, answeredFor: unasked ? [decision.seat, decision.by] : null };
}

function addClockTime(used: readonly number[], { seat, clockMs }: StoredDecision): readonly number[] {
  return clockMs === 0 ? used : used.with(seat, itemAt(used, seat) + clockMs);
}
