import { setTimeout as sleep } from 'node:timers/promises';
import type { Seat } from '@three-skulls/shared/engine/game';
import { Refusal } from '@three-skulls/shared/protocol/errors';
import { promptId, type PromptName } from '@three-skulls/shared/protocol/messages';
import type { StoredSeat } from '../store/store';
import type { Alarm } from './alarms';
import { botAction, timeoutAction } from './bot-turns';
import type { Update } from './facts';
import { coverForHost, nextHost } from './hosting';
import { GameFault, type LiveMatch } from './live-match';
import { applyAnswer, isOpen } from './matches';
import { autopilotOf, holderOf, seatsOf, type Autopilot } from './seats';
import type { Table } from './table';

/** A bot starts to think this long before it is due, so that the time it takes to think does not show. */
const HEAD_START_MS = 1000;

/**
 * What a table must do unasked. Each duty looks again when its turn in the queue comes, since the person that it
 * would act for may have got there first.
 */
export function dutiesOf(table: Table): Alarm[] {
  const { live, table: stored } = table.facts;
  const duties = [hostDuty(table)];
  if (live && table.clocks.running) {
    seatsOf(stored).forEach((held, seat) => duties.push(graceDuty(table, held), promptDuty(table, live, held, seat)));
  }
  return duties.filter((duty) => duty !== null);
}

function hostDuty(table: Table): Alarm | null {
  const { attendance, table: stored } = table.facts;
  if (attendance.isHere(stored.hostId) || !nextHost(table.facts)) return null;
  const at = attendance.awaySince(stored.hostId) + stored.settings.graceSeconds * 1000;
  return { id: `host ${stored.hostId} ${at}`, at, ring: () => table.attend(() => coverForHost(table.facts)) };
}

function graceDuty(table: Table, held: StoredSeat): Alarm | null {
  const at = table.clocks.graceEndOf(table.facts, held);
  if (at === null) return null;
  const standIn = (): Update => {
    if (table.clocks.graceEndOf(table.facts, held) === at) table.facts.attendance.minded.add(held.personId);
    return {};
  };
  return { id: `grace ${held.personId} ${at}`, at, ring: () => table.attend(standIn) };
}

function promptDuty(table: Table, live: LiveMatch, held: StoredSeat, seat: Seat): Alarm | null {
  const open = live.match.prompts[seat];
  if (!open) return null;
  const prompt = { matchId: live.info.id, seat, openedAt: open.openedAt };
  const autopilot = autopilotOf(table.facts, held);
  if (autopilot) {
    const dueAt = table.clocks.botAnswersAt(table.facts, seat);
    const ring = (): void => void playBot(table, live, prompt, autopilot, dueAt);
    return { id: `bot ${promptId(prompt)}`, at: dueAt - HEAD_START_MS, ring };
  }
  const at = table.clocks.limitOf(table.facts, seat)?.endsAt;
  if (at === undefined) return null;
  return { id: `clock ${promptId(prompt)} ${at}`, at, ring: () => table.attend(() => timeOut(table, prompt, at)) };
}

function timeOut({ facts, clocks }: Table, prompt: PromptName, at: number): Update {
  if (!facts.live || !isOpen(facts, prompt) || clocks.limitOf(facts, prompt.seat)?.endsAt !== at) return {};
  const action = timeoutAction(facts.live, prompt.seat);
  return asGameFault(() => applyAnswer(facts, { ...prompt, action, by: 'clock' }, clocks.chargeOf(facts, prompt.seat)));
}

async function playBot(
  table: Table,
  live: LiveMatch,
  prompt: PromptName,
  bot: Autopilot,
  dueAt: number,
): Promise<void> {
  const [choice] = await Promise.allSettled([botAction(table.services.bots, live, prompt.seat, bot.level)]);
  if (dueAt > Date.now()) await sleep(dueAt - Date.now() + 1, null, { ref: false });
  table.attend(() => {
    const { facts, clocks } = table;
    if (!clocks.running || !isOpen(facts, prompt) || !autopilotOf(facts, holderOf(facts.table, prompt.seat))) return {};
    if (choice.status === 'rejected') throw new GameFault(choice.reason, prompt);
    return asGameFault(() => applyAnswer(facts, { ...prompt, action: choice.value, by: bot.by }, 0));
  });
}

/** A bot that picks an illegal action would pick it for ever, so its match is stopped. */
function asGameFault(answer: () => Update): Update {
  try {
    return answer();
  } catch (error) {
    throw error instanceof Refusal ? new GameFault(error, 'an answer that a bot chose') : error;
  }
}
