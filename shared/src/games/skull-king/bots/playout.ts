import { giveLead, layCard, nextToPlay, removeFromHand, type PlayoutRound, type Player } from './playout-round';
import { bidAfterHarry, instinctivePlay } from './instinct';
import type { RatedCard } from './ratings';
import { bonusIn, copyOfTrick, emptyTrick, exactBonusIn, winnerOf } from './fast-trick';
import type { Style } from './styles';

/**
 * Plays the round to its end, each seat in its style or else as Normal would. Only Harry uses his ability, and the
 * Plank takes the earliest Pirate.
 */
export function playOut(round: PlayoutRound, styles: readonly Style[] = []): void {
  // A trick that waits for the Plank has all its cards already.
  if (round.trick.count === round.order.length) finishTrick(round);
  while (round.tricksLeft > 0) {
    const player = nextToPlay(round);
    const rated = player.isGraybeard ? topOfPile(player) : (styles[player.seat] ?? instinctivePlay)(round, player);
    if (rated) playFromHand(round, player, rated);
    else return;
  }
}

export function playFromHand(round: PlayoutRound, player: Player, rated: RatedCard): void {
  removeFromHand(player, rated);
  player.forced = null;
  layCard(round, player, rated);
  if (round.trick.count === round.order.length) finishTrick(round);
}

function topOfPile({ hand, size }: Player): RatedCard | null {
  const top = hand[size - 1];
  return top?.nextFace ?? top ?? null;
}

export function finishTrick(round: PlayoutRound): void {
  const { trick } = round;
  const place = winnerOf(trick);
  const taker = round.order[place ?? trick.best];
  if (taker === undefined) return;
  if (place !== null) reward(round, taker);
  const keeper = trick.locked > 0 ? round.order[trick.cards.findIndex(({ card }) => card === 'locker')] : undefined;
  if (keeper) keeper.exactBonus += trick.locked * round.edition.bonuses['locked-monster'];
  round.tricksLeft--;
  giveLead(round, taker.seat);
  round.trick = emptyTrick();
  round.looters = 0;
  round.laid = 0;
}

function reward(round: PlayoutRound, winner: Player): void {
  winner.won++;
  winner.bonus += bonusIn(round.trick, round.edition) + round.laid;
  winner.exactBonus += exactBonusIn(round.trick, round.edition);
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
  const { order, tricksLeft, gunner, looters, laid } = round;
  const trick = copyOfTrick(round.trick);
  const marks = round.players.map((player) => ({ player, was: { ...player } }));
  return () => {
    round.order = order;
    round.tricksLeft = tricksLeft;
    round.gunner = gunner;
    round.looters = looters;
    round.laid = laid;
    round.trick = copyOfTrick(trick);
    for (const { player, was } of marks) {
      player.size = was.size;
      player.bid = was.bid;
      player.won = was.won;
      player.bonus = was.bonus;
      player.exactBonus = was.exactBonus;
      player.forced = was.forced;
      player.cannonball = was.cannonball;
      player.wager = was.wager;
      player.allies = was.allies;
    }
  };
}
