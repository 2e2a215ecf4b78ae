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

/** One step's events, with their secrets still in them. */
interface Report {
  readonly step: number;
  readonly events: readonly unknown[];
  readonly answeredFor: readonly [Seat, Decider] | null;
}

/**
 * A match as a table holds it. All that the rules say about a step is worked out before the step is stored, so a fault
 * in them can never leave a stored match that cannot be shown.
 */
export interface LiveMatch {
  readonly info: MatchInfo;
  readonly ruleset: Ruleset;
  readonly end: MatchEnd | null;
  readonly match: Match;
  readonly shared: unknown;
  /** These four are by seat. */
  readonly owns: readonly unknown[];
  readonly interrupts: readonly (Interrupt<unknown> | null)[];
  readonly clockMsUsed: readonly number[];
  /** The only decision that a person could send again. The rest stay in the store. */
  readonly lastAnswers: readonly (StoredDecision | undefined)[];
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
    info: { id, game, rulesVersion, options, commitment: commitmentOf(start) },
    ruleset,
    end,
    lastAnswers: decisions.reduce(
      noteAnswer,
      players.map(() => undefined),
    ),
    clockMsUsed: decisions.reduce(addClockTime, range(players.length).fill(0)),
    reports: [reportOf(match, decisions.at(-1))],
    ...sightsOf(match),
  };
}

export function advanceMatch(live: LiveMatch, match: Match, decision: StoredDecision): LiveMatch {
  const { info, ruleset, end } = live;
  const { shared, owns, interrupts, secondsToWatch, progress } = sightsOf(match);
  return {
    info,
    ruleset,
    end,
    lastAnswers: noteAnswer(live.lastAnswers, decision),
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

export function tellStep(live: LiveMatch, report: Report, viewer: Viewer, shorthand: ShorthandWriter): WireStep {
  const { step, events, answeredFor } = report;
  const seen = seenBy(live.match.rules, events, viewer).map(shorthand.shorten);
  return answeredFor ? [step, seen, answeredFor] : [step, seen];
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
  // Only so that a fault shows now. Redacting again when telling costs less than keeping a copy for each viewer.
  for (const viewer of [null, ...prompts.keys()]) for (const event of events) rules.redact(event, viewer);
  const unasked = decision?.by === 'clock' || decision?.by === 'stand-in';
  return { step, events, answeredFor: unasked ? [decision.seat, decision.by] : null };
}

function addClockTime(used: readonly number[], { seat, clockMs }: StoredDecision): readonly number[] {
  return clockMs === 0 ? used : used.with(seat, itemAt(used, seat) + clockMs);
}

function noteAnswer(answers: LiveMatch['lastAnswers'], decision: StoredDecision): LiveMatch['lastAnswers'] {
  return decision.by === 'player' ? answers.with(decision.seat, decision) : answers;
}
