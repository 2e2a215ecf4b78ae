import { setImmediate as nextTurn } from 'node:timers/promises';
import { replaySteps, type Replayed } from '@three-skulls/shared/engine/match';
import type { WakingTable } from '@three-skulls/shared/table/apply';
import type { LiveMatch } from '@three-skulls/shared/table/live-match';
import { rulesetOf } from '@three-skulls/shared/table/rulesets';
import type { StoredMatch } from '@three-skulls/shared/table/stored';
import type { PackReader } from '../packs/reader';
import type { LoadedTable } from '../store/store';

const SLICE_MS = 3;

const replaysUnderWay = new Map<LiveMatch, Promise<Replayed>>();

/** Does the slow parts of waking a table. Whatever fails here, `wakeTable` meets again and deals with. */
export async function prepareToWake(loaded: LoadedTable, packs: PackReader): Promise<LoadedTable & WakingTable> {
  const { table, match } = loaded;
  await packs.readAhead({ game: table.game, options: table.options, stored: true });
  return { ...loaded, replayed: match ? await replayInSlices(match).catch(() => undefined) : undefined };
}

/** Replays `played`, which is `live` as the store has it. All who ask at the same step share the work. */
export function sharedReplay(live: LiveMatch, played: StoredMatch): Promise<Replayed> {
  const replay = replaysUnderWay.get(live) ?? replayInSlices(played).finally(() => replaysUnderWay.delete(live));
  replaysUnderWay.set(live, replay);
  return replay;
}

/** Replays a stored match a little at a time, so that a long one does not hold up the other tables. */
async function replayInSlices(match: StoredMatch): Promise<Replayed> {
  const { rules } = rulesetOf(match.game, match.options, match.rulesVersion);
  const steps = [];
  let sliceEndsAt = 0;
  for (const step of replaySteps(rules, match.players.length, match.seed, match.decisions)) {
    steps.push(step);
    if (performance.now() < sliceEndsAt) continue;
    await nextTurn();
    sliceEndsAt = performance.now() + SLICE_MS;
  }
  return steps;
}
