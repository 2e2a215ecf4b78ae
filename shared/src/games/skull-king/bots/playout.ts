import { layPiece, nextToPlay, release, type Board, type Player } from './board';
import { bidAfterHarry, instinctivePlay } from './instinct';
import type { Piece } from './pieces';
import { bonusIn, emptyPot, winnerOf } from './pot';

/** Plays the round to its end by instinct. Of the Pirates' abilities only Harry's is used. */
export function playOut(board: Board): void {
  for (let player = nextToPlay(board); player.size > 0; player = nextToPlay(board)) {
    const piece = player.isGraybeard ? topOfPile(player) : instinctivePlay(board, player);
    if (piece) playPiece(board, player, piece);
    else return;
  }
}

export function playPiece(board: Board, player: Player, piece: Piece): void {
  release(player, piece);
  layPiece(board, player, piece);
  if (board.pot.count === board.players.length) gather(board);
}

function topOfPile({ hand, size }: Player): Piece | null {
  const top = hand[size - 1];
  return top?.asEscape ?? top ?? null;
}

function gather(board: Board): void {
  const { pot } = board;
  const place = winnerOf(pot);
  const taker = board.orders[board.leader]?.[place ?? pot.best];
  if (taker === undefined) return;
  if (place !== null) reward(board, taker);
  board.leader = taker.seat;
  board.pot = emptyPot();
  board.looters = 0;
  board.laid = 0;
}

function reward(board: Board, winner: Player): void {
  winner.won++;
  winner.bonus += bonusIn(board.pot, board.edition) + board.laid;
  if (board.looters !== 0) ally(board, winner);
  // A winner's card lies just behind those still held.
  if (winner.hand[winner.size]?.card === 'pirate-harry') winner.bid = bidAfterHarry(winner);
}

function ally({ players, looters }: Board, winner: Player): void {
  for (const looter of players) {
    if (looter === winner || (looters & (1 << looter.seat)) === 0) continue;
    looter.allies = [...looter.allies, winner.seat];
    winner.allies = [...winner.allies, looter.seat];
  }
}

/** Notes how the board stands, and gives a function that puts it back. Hands keep their cards, in some order. */
export function bookmark(board: Board): () => void {
  const { leader, looters, laid } = board;
  const pot = { ...board.pot };
  const marks = board.players.map((player) => ({ player, was: { ...player } }));
  return () => {
    board.leader = leader;
    board.looters = looters;
    board.laid = laid;
    board.pot = { ...pot };
    for (const { player, was } of marks) {
      player.size = was.size;
      player.bid = was.bid;
      player.won = was.won;
      player.bonus = was.bonus;
      player.cannonball = was.cannonball;
      player.wager = was.wager;
      player.allies = was.allies;
    }
  };
}
