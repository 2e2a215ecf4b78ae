import type { Seat } from '@three-skulls/shared/engine/game';
import { itemAt } from '@three-skulls/shared/engine/lists';
import type { Card } from '@three-skulls/shared/games/skullywugs/cards';
import { sorted, type Board, type Crew, type Token } from './board';

/** One that is landing, and those that it has yet to cover. */
const DISCARDS_SHOWN = 3;

let tokensMade = 0;

export function newToken(card: Card | null): Token {
  tokensMade += 1;
  return { key: `token/${tokensMade}`, card };
}

export function withCrew(board: Board, seat: Seat, change: Partial<Crew>): Board {
  return { ...board, crews: board.crews.with(seat, { ...itemAt(board.crews, seat), ...change }) };
}

export function drawn(board: Board, seat: Seat, card: Card | null): Board {
  const hand = sorted([...itemAt(board.crews, seat).hand, newToken(card)]);
  return { ...withCrew(board, seat, { hand }), drawPileSize: board.drawPileSize - 1 };
}

/** Of two twins, the one that was picked up; from a hidden hand, the last. */
export function tokenFor(hand: readonly Token[], card: Card, pickedKey: string | null): Token {
  const twins = hand.filter((token) => token.card === card);
  return twins.find(({ key }) => key === pickedKey) ?? twins.at(-1) ?? itemAt(hand, hand.length - 1);
}

/** From a hand to the middle of the table, face up. */
export function played(board: Board, seat: Seat, card: Card, pickedKey: string | null): Board {
  const { hand } = itemAt(board.crews, seat);
  const { key } = tokenFor(hand, card, pickedKey);
  const emptier = withCrew(board, seat, { hand: hand.filter((token) => token.key !== key) });
  return { ...emptier, played: [...board.played, { key, card }] };
}

export function discarded(board: Board, token: Token): Board {
  const discards = [...board.discards, token].slice(-DISCARDS_SHOWN);
  return { ...board, discards, discardCount: board.discardCount + 1 };
}

/** Takes a played card off the table, for it has become a ship or a curse. */
export function absorbed(board: Board, card: Card): Board {
  return { ...board, played: board.played.filter((token) => token.card !== card) };
}

/** From the middle of the table to the discards. */
export function spent(board: Board, card: Card): Board {
  return discarded(absorbed(board, card), board.played.find((token) => token.card === card) ?? newToken(card));
}

export function chestMoved(board: Board, from: Seat | 'treasure', to: Seat): Board {
  const source = from === 'treasure' ? board.treasure : itemAt(board.crews, from).chests;
  const rest = source.slice(0, -1);
  const poorer = from === 'treasure' ? { ...board, treasure: rest } : withCrew(board, from, { chests: rest });
  return withCrew(poorer, to, { chests: [...itemAt(board.crews, to).chests, ...source.slice(-1)] });
}
