import { randomInt } from 'node:crypto';
import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import { chooseAction, type Advice } from '@three-skulls/shared/engine/bots';
import type { Seat } from '@three-skulls/shared/engine/game';
import { fastRandom } from '@three-skulls/shared/engine/random';
import { promptId } from '@three-skulls/shared/protocol/messages';
import { botTurns, type BotTurn } from '@three-skulls/shared/table/deadlines';
import { GameFault, questionFor, type LiveMatch } from '@three-skulls/shared/table/live-match';
import type { Table } from '@three-skulls/shared/table/table';
import type { Asker, BotPool } from '../bots/pool';
import type { TableRunner } from './runner';

const BOT_SEEDS = 2 ** 31;
/** A bot starts to think this long before it is due, so that the time it takes to think does not show. */
const HEAD_START_MS = 1000;

/** Plays a table's bots: each thinks outside the queue, and answers when it is due. */
export class BotPlayers {
  /** By prompt id. A turn that has left this map is given up at its next step. */
  private turns = new Map<string, BotTurn>();

  constructor(private readonly runner: TableRunner) {}

  follow(table: Table): void {
    const wanted = botTurns(table);
    if (wanted.length === 0 && this.turns.size === 0) return;
    const before = this.turns;
    this.turns = new Map(wanted.map((turn) => [promptId(turn.prompt), before.get(promptId(turn.prompt)) ?? turn]));
    for (const [id, turn] of this.turns) if (table.live && !before.has(id)) void this.play(table.live, turn);
  }

  stop(): void {
    this.turns.clear();
  }

  private async play(live: LiveMatch, turn: BotTurn): Promise<void> {
    const { runner } = this;
    const { prompt, level, at } = turn;
    const isWanted = (): boolean => this.turns.get(promptId(prompt)) === turn;
    // Even when it is due now, so that a table of bots leaves the other tables their turn.
    await (at - HEAD_START_MS > Date.now() ? until(at - HEAD_START_MS) : nextTurn());
    if (!isWanted()) return;
    const [choice] = await Promise.allSettled([think(runner.services.bots, live, turn)]);
    if (at > Date.now()) await until(at);
    runner.enqueueAndForget(async () => {
      if (!isWanted()) return;
      if (choice.status === 'rejected') throw new GameFault(choice.reason, { seat: prompt.seat, bot: level });
      await runner.apply({ type: 'bot-answer', prompt, action: choice.value });
    });
  }
}

/** Hard's advice from a worker, or `null` if none can give it now. */
export function askHard(pool: BotPool, live: LiveMatch, seat: Seat, purpose: Asker['purpose']): Promise<Advice | null> {
  const { id, game, rulesVersion, options } = live.info;
  return pool.advise(
    { game, rulesVersion, options, question: questionFor(live, seat), seed: randomInt(BOT_SEEDS) },
    { table: id, purpose },
  );
}

/** Only Hard is slow enough to need a worker. Without one it plays as Normal. */
async function think(pool: BotPool, live: LiveMatch, { prompt: { seat }, level }: BotTurn): Promise<unknown> {
  const question = questionFor(live, seat);
  const advice = level === 'hard' && question.actions.length > 1 ? await askHard(pool, live, seat, 'move') : null;
  if (advice) return advice.action;
  const random = fastRandom(randomInt(BOT_SEEDS));
  return chooseAction(live.ruleset.bots, level === 'hard' ? 'normal' : level, question, random);
}

/** It keeps no process alive, and waits a millisecond more because a timer can fire that much early. */
export function until(time: number): Promise<void> {
  return sleep(time - Date.now() + 1, undefined, { ref: false });
}
