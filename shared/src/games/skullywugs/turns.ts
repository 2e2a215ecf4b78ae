import type { Seat } from '../../engine/game';
import { playerAt, refill, type WorkingState } from './working-state';
import { CHESTS_TO_WIN } from './cards';
import type { Berth } from './types';

/** Dozens of times a usual match. It ends one in which an odd deck, or its players, let nobody gain a third chest. */
export const TURN_LIMIT = 1000;

export function mostChests(berths: readonly Berth[]): number {
  let most = 0;
  for (const { chests } of berths) most = Math.max(most, chests);
  return most;
}

export function richest(berths: readonly Berth[]): Seat[] {
  const most = mostChests(berths);
  return berths.flatMap(({ chests }, seat) => (chests === most ? [seat] : []));
}

/** Chests are counted here and nowhere else, so a third one wins only after Fools Gold has had its chance. */
export function endTurn(working: WorkingState): void {
  const won = mostChests(working.players) >= CHESTS_TO_WIN;
  if (won || working.turn >= TURN_LIMIT) {
    const winners = richest(working.players);
    working.phase = { kind: 'over', winners };
    working.events.push({ type: 'won', winners, becalmed: !won });
    return;
  }

  refill(working, working.active);
  passTurn(working);
  while (playerAt(working, working.active).cursed) missTurn(working);
  working.phase = { kind: 'turn' };
  working.events.push({ type: 'turn-began', seat: working.active });
}

function passTurn(working: WorkingState): void {
  working.active = (working.active + 1) % working.players.length;
  working.turn++;
}

function missTurn(working: WorkingState): void {
  playerAt(working, working.active).cursed = false;
  working.discards.push('black-spot');
  working.events.push({ type: 'turn-missed', seat: working.active });
  passTurn(working);
}
