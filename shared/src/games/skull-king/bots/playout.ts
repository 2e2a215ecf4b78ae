import { layCard, nextToPlay, removeFromHand, type PlayoutRound, type Player } from './playout-round';
import { bidAfterHarry, instinctivePlay } from './instinct';
import type { RatedCard } from './ratings';
import { bonusIn, emptyTrick, winnerOf } from './fast-trick';

/** Plays the round to its end as Normal would. Of the Pirates' abilities only Harry's is used. */
export function playOut(round: PlayoutRound): void {
  for (let player = nextToPlay(round); player.size > 0; player = nextToPlay(round)) {
    const rated = player.isGraybeard ? topOfPile(player) : instinctivePlay(round, player);
    if (rated) playFromHand(round, player, rated);
    else return;
  }
}

export function playFromHand(round: PlayoutRound, player: Player, rated: RatedCard): void {
  removeFromHand(player, rated);
  layCard(round, player, rated);
  if (round.trick.count === round.players.length) finishTrick(round);
}

function topOfPile({ hand, size }: Player): RatedCard | null {
  const top = hand[size - 1];
  return top?.asEscape ?? top ?? null;
}

function finishTrick(round: PlayoutRound): void {
  const { trick } = round;
  const place = winnerOf(trick);
  const taker = round.orders[round.leader]?.[place ?? trick.best];
  if (taker === undefined) return;
  if (place !== null) reward(round, taker);
  round.leader = taker.seat;
  round.trick = emptyTrick();
  round.looters = 0;
  round.laid = 0;
}

function reward(round: PlayoutRound, winner: Player): void {
  winner.won++;
  winner.bonus += bonusIn(round.trick, round.edition) + round.laid;
  if (round.looters !== 0) ally(round, winner);
  // A winner's card lies just behind those still held.
  if (winner.hand[winner.size]?.card === 'pirate-harry') winner.bid = bidAfterHarry(winner);
}

function ally({ players, looters }: PlayoutRound, winner: Player): void {
  for (const looter of players) {
    if (looter === winner || (looters & (1 << looter.seat)) === 0) continue;
    looter.allies = [...looter.allies, winner.seat];
    winner.allies = [...winner.allies, looter.seat];
  }
}

/** Saves the round, and returns a function that restores it. Hands keep their cards, in some order. */
export function snapshot(round: PlayoutRound): () => void {
  const { leader, looters, laid } = round;
  const trick = { ...round.trick };
  const marks = round.players.map((player) => ({ player, was: { ...player } }));
  return () => {
    round.leader = leader;
    round.looters = looters;
    round.laid = laid;
    round.trick = { ...trick };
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
