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
export function endTurn(table: WorkingState): void {
  const won = mostChests(table.players) >= CHESTS_TO_WIN;
  if (won || table.turn >= TURN_LIMIT) {
    const winners = richest(table.players);
    table.phase = { kind: 'over', winners };
    table.events.push({ type: 'won', winners, becalmed: !won });
    return;
  }

  refill(table, table.active);
  passTurn(table);
  while (playerAt(table, table.active).cursed) missTurn(table);
  table.phase = { kind: 'turn' };
  table.events.push({ type: 'turn-began', seat: table.active });
}

function passTurn(table: WorkingState): void {
  table.active = (table.active + 1) % table.players.length;
  table.turn++;
}

function missTurn(table: WorkingState): void {
  playerAt(table, table.active).cursed = false;
  table.discards.push('black-spot');
  table.events.push({ type: 'turn-missed', seat: table.active });
  passTurn(table);
}
