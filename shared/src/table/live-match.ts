import type { Question } from '../engine/bots';
import { commitmentOf } from '../engine/commitment';
import { type Interrupt, type Progress, type Seat } from '../engine/game';
import { sameJson } from '../engine/json';
import { itemAt, range } from '../engine/lists';
import { replaySteps, resumeMatch, undoOf, type Match, type Replayed } from '../engine/match';
import type { WireAnswer } from '../protocol/messages';
import type { MatchInfo } from '../protocol/table';
import type { MatchEnd, MatchStart, StoredDecision } from './stored';
import { rulesetOf, type Ruleset } from './rulesets';

/** Enough for someone who rejoins to read what they missed. */
const MAX_RECENT_STEPS = 24;

/** One step's events, with their secrets still in them. */
export interface StepEvents {
  readonly step: number;
  readonly events: readonly unknown[];
  readonly answeredFor: WireAnswer | null;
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
  /** These five are by seat. */
  readonly owns: readonly unknown[];
  readonly interrupts: readonly (Interrupt<unknown> | null)[];
  readonly clockMsUsed: readonly number[];
  /** Those that a stand-in made are left out. */
  readonly decisionsMade: readonly number[];
  /** The only decision that a person could send again. The rest stay in the store. */
  readonly lastAnswers: readonly (StoredDecision | undefined)[];
  /** The seat that has undone a move and has done nothing since that it could not undo again. */
  readonly rethinking: Seat | null;
  readonly secondsToWatch: number;
  readonly progress: Progress;
  readonly recent: readonly StepEvents[];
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

export function wakeMatch(
  start: MatchStart,
  decisions: readonly StoredDecision[],
  end: MatchEnd | null,
  replayed?: Replayed,
): LiveMatch {
  const { id, game, rulesVersion, seed, players } = start;
  const ruleset = rulesetOf(game, start.options, rulesVersion);
  const { options } = ruleset.next;
  const steps = replayed ?? [...replaySteps(ruleset.rules, players.length, seed, decisions)];
  const match = resumeMatch(ruleset.rules, players.length, seed, decisions, steps);
  const last = decisions.at(-1);
  const wasOutOfTurn =
    last?.by === 'clock' && ruleset.rules.interrupt(itemAt(steps, match.step - 1).state, last.seat) !== null;
  return {
    info: { id, game, rulesVersion, options, commitment: commitmentOf(start) },
    ruleset,
    end,
    lastAnswers: decisions.reduce(
      noteAnswer,
      players.map(() => undefined),
    ),
    clockMsUsed: decisions.reduce(addClockTime, range(players.length).fill(0)),
    rethinking: null,
    decisionsMade: decisions.reduce(countDecision, range(players.length).fill(0)),
    recent: [eventsOf(match, answeredFor(last, wasOutOfTurn))],
    ...viewsOf(match),
  };
}

export function advanceMatch(live: LiveMatch, match: Match, decision: StoredDecision): LiveMatch {
  const answered = answeredFor(decision, Boolean(live.interrupts[decision.seat]));
  return {
    ...live,
    lastAnswers: noteAnswer(live.lastAnswers, decision),
    clockMsUsed: addClockTime(live.clockMsUsed, decision),
    rethinking: isRethinking(live, match, decision) ? decision.seat : null,
    decisionsMade: countDecision(live.decisionsMade, decision),
    recent: live.recent.slice(1 - MAX_RECENT_STEPS).concat(eventsOf(match, answered)),
    ...viewsOf(match),
  };
}

export function questionFor(live: LiveMatch, seat: Seat): Question {
  return { view: { shared: live.shared, own: live.owns[seat] }, actions: live.match.prompts[seat]?.actions ?? [] };
}

type Views = Pick<LiveMatch, 'match' | 'shared' | 'owns' | 'interrupts' | 'secondsToWatch' | 'progress'>;

function viewsOf(match: Match): Views {
  const { rules, state, prompts } = match;
  return {
    match,
    shared: rules.sharedView(state),
    owns: prompts.map((_, seat) => rules.ownView(state, seat)),
    interrupts: prompts.map((prompt, seat) => prompt && rules.interrupt(state, seat)),
    secondsToWatch: rules.secondsToWatch(match.events, state),
    progress: rules.progress(state),
  };
}

function eventsOf({ rules, step, events, prompts }: Match, answered: WireAnswer | null): StepEvents {
  // Redacted here only to find a fault before storing. Doing it again to send costs less than keeping every copy.
  for (const viewer of [null, ...prompts.keys()]) for (const event of events) rules.redact(event, viewer);
  return { step, events, answeredFor: answered };
}

function answeredFor(decision: StoredDecision | undefined, wasOutOfTurn: boolean): WireAnswer | null {
  if (decision?.by !== 'clock' && decision?.by !== 'stand-in') return null;
  const { seat, by } = decision;
  return by === 'clock' && wasOutOfTurn ? [seat, by, true] : [seat, by];
}

function isRethinking(before: LiveMatch, match: Match, { seat, action, by }: StoredDecision): boolean {
  if (by !== 'player') return false;
  return sameJson(undoOf(before.match, seat), action) || (before.rethinking === seat && undoOf(match, seat) !== null);
}

function addClockTime(used: readonly number[], { seat, clockMs }: StoredDecision): readonly number[] {
  return clockMs === 0 ? used : used.with(seat, itemAt(used, seat) + clockMs);
}

function countDecision(made: readonly number[], { seat, by }: StoredDecision): readonly number[] {
  return by === 'stand-in' ? made : made.with(seat, itemAt(made, seat) + 1);
}

function noteAnswer(answers: LiveMatch['lastAnswers'], decision: StoredDecision): LiveMatch['lastAnswers'] {
  return decision.by === 'player' ? answers.with(decision.seat, decision) : answers;
}
