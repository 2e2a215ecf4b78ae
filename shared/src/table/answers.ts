import type { Seat } from '../engine/game';
import { sameJson } from '../engine/json';
import { decide, type Decider } from '../engine/match';
import type { CommandOf } from '../protocol/commands';
import { Refusal } from '../protocol/errors';
import { readPromptId, type PromptName } from '../protocol/messages';
import { bankChargeOf, concealedUntil, pauseOf } from './clocks';
import { wantsForcedMoves } from './forced-moves';
import { advanceMatch, GameFault, guardGame, questionFor, type LiveMatch } from './live-match';
import { endMatch } from './matches';
import { requirePerson, seatOf } from './people';
import { isHere } from './presence';
import { botFor, holderOf, seatsOf } from './seats';
import { isSlow, withMissed } from './slow';
import { standingAnswer } from './standing-answers';
import { isMatchRunning, requireRunning, type Context, type Table, type Update } from './table';

export function answerAsPlayer(table: Table, personId: string, command: CommandOf<'act'>, { now }: Context): Update {
  const prompt = readPromptId(command.prompt);
  if (!prompt) throw new Refusal('stale-prompt');
  const seat = seatOf(table.stored, personId);
  if (seat === prompt.seat && isAlreadyStored(table.live, prompt, command.action)) return {};
  const { match } = requireRunning(table);
  if (seat !== prompt.seat) throw new Refusal(seat === null ? 'not-seated' : 'not-your-turn');
  if (pauseOf(table)) throw new Refusal('paused');
  if (isOpen(table, prompt)) return applyAnswer(table, prompt, command.action, 'player', now);
  // A prompt can also close unanswered, as when another seat's answer settles the question.
  throw new Refusal(prompt.openedAt < match.step || match.prompts[seat] ? 'stale-prompt' : 'not-your-turn');
}

/** Does nothing if, while the bot thought, the match was paused or the seat's person came back. */
export function answerAsBot(table: Table, prompt: PromptName, action: unknown, { now }: Context): Update {
  const bot = table.clocks.running && isOpen(table, prompt) && botFor(table, holderOf(table.stored, prompt.seat));
  return bot ? applyAnswer(table, prompt, action, bot.by, now) : {};
}

/** A clock that runs out passes where it can, and otherwise spends nothing that the player could have kept. */
export function answerAsClock(table: Table, prompt: PromptName, { now, random }: Context): Update {
  const { stored } = table;
  const live = requireRunning(table);
  const { seat } = prompt;
  const interrupt = live.interrupts[seat];
  if (interrupt) {
    const person = requirePerson(stored, holderOf(stored, seat).personId);
    const action = isSlow(stored)
      ? guardGame(prompt, () => standingAnswer(live, seat, person, random))
      : interrupt.pass;
    return applyAnswer(table, prompt, action, 'clock', now);
  }
  const action = guardGame({ seat, bot: 'thrifty' }, () => live.ruleset.bots.thrifty(questionFor(live, seat), random));
  const missed = withMissed(stored, seat);
  return { stored: missed, ...applyAnswer({ ...table, stored: missed }, prompt, action, 'clock', now) };
}

/**
 * Whether this seat has one legal move, and its person wants such moves made for them. A live table makes none for
 * someone who is away, since that would show.
 */
export function hasQueuedMove(table: Table, seat: Seat): boolean {
  const { stored, live, presence } = table;
  if (live?.match.prompts[seat]?.actions.length !== 1 || live.interrupts[seat]) return false;
  return wantsForcedMoves(table, seat) && (isSlow(stored) || isHere(presence, holderOf(stored, seat).personId));
}

/** The seats whose people have a move to make. A question out of turn with a countdown ends too soon to count. */
export function awaitedSeats(table: Table): Seat[] {
  const { stored, live, clocks } = table;
  if (!live || !isMatchRunning(stored) || stored.match?.paused) return [];
  const isSpokenFor = (seat: Seat): boolean => isSlow(stored) && hasQueuedMove(table, seat);
  const isBrief = (seat: Seat): boolean => Boolean(live.interrupts[seat]) && clocks.timers[seat]?.allowedMs !== null;
  return seatsOf(stored).flatMap((held, seat) =>
    live.match.prompts[seat] && !isBrief(seat) && !botFor(table, held) && !isSpokenFor(seat) ? [seat] : [],
  );
}

export function playQueuedMove(table: Table, prompt: PromptName, { now }: Context): Update {
  const [action] = questionFor(requireRunning(table), prompt.seat).actions;
  return applyAnswer(table, prompt, action, 'player', now);
}

/** The time before which an answer must not be applied: a quick pass would show that its player held no card. */
export function heldUntil(table: Table, { prompt: id, action }: CommandOf<'act'>): number {
  const prompt = readPromptId(id);
  const interrupt = prompt && isOpen(table, prompt) && table.live?.interrupts[prompt.seat];
  return interrupt && sameJson(interrupt.pass, action) ? concealedUntil(table, prompt.seat) : 0;
}

export function requireHintAllowed(table: Table, personId: string): { live: LiveMatch; seat: Seat } {
  const live = requireRunning(table);
  const seat = seatOf(table.stored, personId);
  if (!table.stored.settings.hints) throw new Refusal('hints-off');
  if (seat === null) throw new Refusal('not-seated');
  if (!live.match.prompts[seat]) throw new Refusal('not-your-turn');
  return { live, seat };
}

function isOpen({ stored, live }: Table, { matchId, seat, openedAt }: PromptName): boolean {
  return isMatchRunning(stored) && live?.info.id === matchId && live.match.prompts[seat]?.openedAt === openedAt;
}

/** An answer is sent again after a lost connection, and must count once. */
function isAlreadyStored(live: LiveMatch | null, { matchId, seat, openedAt }: PromptName, action: unknown): boolean {
  const stored = live?.info.id === matchId ? live.lastAnswers[seat] : undefined;
  return stored?.openedAt === openedAt && sameJson(stored.action, action);
}

function applyAnswer(table: Table, prompt: PromptName, answer: unknown, by: Decider, now: number): Update {
  const before = requireRunning(table);
  const { matchId, seat, openedAt } = prompt;
  const attempt = { seat, action: answer, by };
  const verdict = guardGame(attempt, () => decide(before.match, seat, answer));
  // A bot that picks an illegal action would pick it for ever, so its match is stopped.
  if (!verdict.ok) throw by === 'player' ? new Refusal(verdict.code) : new GameFault(new Error(verdict.code), attempt);

  const clockMs = by === 'player' || by === 'clock' ? bankChargeOf(table, seat, now) : 0;
  const decision = { seat, action: verdict.action, by, openedAt, clockMs, matchId, step: before.match.step };
  const live = guardGame(attempt, () => advanceMatch(before, verdict.match, decision));
  if (!live.match.result) return { live, writes: { decision } };
  const ended = endMatch({ ...table, live }, 'finished', now);
  return { ...ended, writes: { decision, ...ended.writes } };
}
