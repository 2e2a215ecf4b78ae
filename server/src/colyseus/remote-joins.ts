import { setTimeout as sleep } from 'node:timers/promises';
import { matchMaker, requestFromIPC, subscribeIPC } from '@colyseus/core';
import { isRefusalBody, Refusal, type RefusalBody } from '@three-skulls/shared/protocol/errors';
import type { Admission, JoinRequest } from '@three-skulls/shared/protocol/http';
import type { Logger } from 'pino';
import { LEASE_MS } from '../cluster/lease';
import type { Registry } from '../cluster/registry';
import { isStoreFault } from '../store/faults';
import type { Directory } from './directory';

const POLL_INTERVAL_MS = 200;
/** Longer than a lease, so that a dead process is known to be dead before this runs out, and its table is taken over. */
const JOIN_TIMEOUT_MS = LEASE_MS + 4000;

type JoinCall = [code: string, request: JoinRequest];
/** Colyseus would pass on only the message of an error, so a refusal travels as an answer. */
type Answer = { readonly admission: Admission } | { readonly refusal: RefusalBody };

const channelOf = (processId: string) => `three-skulls:joins:${processId}`;

/** Admits the people who came to another process for a table that is here. */
export function answerJoins(directory: Directory, log: Logger): Promise<void> {
  async function answer(...[code, request]: JoinCall): Promise<Answer> {
    try {
      return { admission: await directory.enterHere(code, request) };
    } catch (error) {
      if (isRefusalBody(error)) return { refusal: Refusal.from(error).toJSON() };
      log.error({ err: error }, 'A join from another process failed');
      return { refusal: new Refusal(isStoreFault(error) ? 'store-unavailable' : 'server-fault').toJSON() };
    }
  }
  return subscribeIPC(matchMaker.presence, channelOf(matchMaker.processId), (_method, call) =>
    answer(...(call as JoinCall)),
  );
}

/** Asks only once: a process that was merely slow would seat the same newcomer twice. */
export async function askToJoin(registry: Registry, processId: string, ...call: JoinCall): Promise<Admission> {
  const answered = new AbortController();
  const asking = requestFromIPC<Answer>(matchMaker.presence, channelOf(processId), 'join', call, JOIN_TIMEOUT_MS);
  try {
    const answer = await Promise.race([
      asking.catch(() => ({ refusal: new Refusal('busy') })),
      untilDead(registry, processId, answered.signal).then(() => ({ refusal: new Refusal('unreachable') })),
    ]);
    if ('refusal' in answer) throw Refusal.from(answer.refusal);
    return answer.admission;
  } finally {
    answered.abort();
  }
}

async function untilDead(registry: Registry, processId: string, signal: AbortSignal): Promise<void> {
  do await sleep(POLL_INTERVAL_MS, undefined, { signal });
  while (await registry.addressOf(processId));
}
