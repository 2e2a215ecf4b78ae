import type { BotLevel } from '../engine/bots';
import type { Seat } from '../engine/game';
import type { PromptName } from '../protocol/messages';
import { remind, reminderAt } from './alerts';
import { answerAsClock, hasQueuedMove, playQueuedMove } from './answers';
import { botAnswersAt, countdownOf, forcedMoveAt, graceEndOf } from './clocks';
import { putOffForcedMove } from './forced-moves';
import { coverForHost, hostGraceEnd } from './hosting';
import { passNudge } from './nudges';
import { withPresence } from './presence';
import { botFor, seatsOf } from './seats';
import type { Context, Table, Update } from './table';

// What a table does unasked is worked out from the table as it stands, so there is never a timer to cancel.

interface Deadline {
  readonly at: number;
  pass(context: Context): Update;
}

export interface BotTurn {
  readonly prompt: PromptName;
  readonly level: BotLevel;
  /** When to give its answer to the table, as a `bot-answer`. */
  readonly at: number;
}

/** When the table next needs a `time` input. */
export function dueAt(table: Table): number | null {
  return nextDeadline(table)?.at ?? null;
}

/** Passes one deadline, since the next may depend on it. */
export function passTime(table: Table, context: Context): Update {
  const deadline = nextDeadline(table);
  return deadline && deadline.at <= context.now ? deadline.pass(context) : {};
}

/** The prompts that bots must answer. A search takes too long to be made here. */
export function botTurns(table: Table): BotTurn[] {
  return seatsOf(table.stored).flatMap((held, seat) => {
    const prompt = runningPrompt(table, seat);
    const bot = prompt && botFor(table, held);
    return bot ? [{ prompt, level: bot.level, at: botAnswersAt(table, seat) }] : [];
  });
}

function nextDeadline(table: Table): Deadline | null {
  let next: Deadline | null = null;
  function consider(at: number | null | undefined, pass: Deadline['pass']): void {
    if (typeof at === 'number' && (next === null || at < next.at)) next = { at, pass };
  }

  consider(hostGraceEnd(table), () => coverForHost(table));
  for (const [personId, { nudge }] of table.presence.people)
    if (nudge) consider(nudge.endsAt, () => passNudge(table, personId));
  seatsOf(table.stored).forEach((held, seat) => {
    const standIn = (): Update => ({ presence: withPresence(table.presence, held.personId, { standIn: true }) });
    consider(graceEndOf(table, held), standIn);
    const prompt = runningPrompt(table, seat);
    if (!prompt || botFor(table, held)) return;
    if (hasQueuedMove(table, seat))
      consider(
        forcedMoveAt(table, seat),
        (context) => putOffForcedMove(table, seat, context) ?? playQueuedMove(table, prompt, context),
      );
    consider(reminderAt(table, seat), () => remind(table, seat));
    consider(countdownOf(table, seat)?.endsAt, (context) => answerAsClock(table, prompt, context));
  });
  return next;
}

function runningPrompt({ clocks }: Table, seat: Seat): PromptName | null {
  const timer = clocks.running && clocks.timers[seat];
  return timer ? { matchId: timer.matchId, seat, openedAt: timer.openedAt } : null;
}
