import type { Seat } from '../../engine/game';
import { playerAt, refill, type Board } from './board';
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
export function endTurn(board: Board): void {
  const won = mostChests(board.players) >= CHESTS_TO_WIN;
  if (won || board.turn >= TURN_LIMIT) {
    const winners = richest(board.players);
    board.phase = { kind: 'over', winners };
    board.events.push({ type: 'won', winners, becalmed: !won });
    return;
  }

  refill(board, board.active);
  passTurn(board);
  while (playerAt(board, board.active).cursed) missTurn(board);
  board.phase = { kind: 'turn' };
  board.events.push({ type: 'turn-began', seat: board.active });
}

function passTurn(board: Board): void {
  board.active = (board.active + 1) % board.players.length;
  board.turn++;
}

function missTurn(board: Board): void {
  playerAt(board, board.active).cursed = false;
  board.discards.push('black-spot');
  board.events.push({ type: 'turn-missed', seat: board.active });
  passTurn(board);
}
