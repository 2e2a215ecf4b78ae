import type { PlayoutRound, Player } from './playout-round';
import { NO_SUIT, TRUMP_BIT, type RatedCard } from './ratings';
import { chanceToWin } from './fast-trick';

/** How many tricks the cards still held should take. */
export function tricksExpected({ hand, size }: Player): number {
  let expected = 0;
  for (let index = 0; index < size; index++) expected += hand[index]?.power ?? 0;
  return expected;
}

export function instinctiveBid(player: Player): number {
  return Math.min(player.size, Math.round(tricksExpected(player)));
}

/** One step towards the tricks that now look likely. */
export function bidAfterHarry(player: Player): number {
  const likely = player.won + Math.min(player.size, Math.round(tricksExpected(player)));
  return player.bid + Math.sign(likely - player.bid);
}

/** How well the rest of a hand would fit its bid without this card; the higher the better. */
export function worthDiscarding(player: Player, { power, uncertainty }: RatedCard): number {
  return uncertainty - (player.bid - player.won - tricksExpected(player) + power) ** 2;
}

/** The chance that a card wins the open trick, judged by how many of those still to play want it. */
export function chanceNow(round: PlayoutRound, player: Player, rated: RatedCard): number {
  const chasing = chasingAfter(round);
  return chanceToWin(round.trick, rated, chasing, round.order.length - round.trick.count - 1 - chasing, player.size);
}

/**
 * The card that should leave its player nearest their bid: the one with the least expected squared miss, counting
 * its chance to win this trick and the power and uncertainty of the cards kept. It reads no hand but the player's own.
 * This is Normal's play, and everyone's in Hard's playouts.
 */
export function instinctivePlay(round: PlayoutRound, player: Player): RatedCard | null {
  const { trick, edition } = round;
  const { hand, size, forced } = player;
  let suitsHeld = NO_SUIT;
  let shortfall = player.bid - player.won;
  for (let index = 0; index < size; index++) {
    suitsHeld |= hand[index]?.heldSuit ?? NO_SUIT;
    shortfall -= hand[index]?.power ?? 0;
  }
  const owed = forced === null ? suitsHeld & trick.led : NO_SUIT;
  const chasing = chasingAfter(round);
  const ducking = round.order.length - trick.count - 1 - chasing;

  let best: RatedCard | null = null;
  let leastMiss = Infinity;
  for (let index = 0; index < size; index++) {
    const held = hand[index];
    if (held === undefined || (forced !== null && held !== forced)) continue;
    const isWild = held.suit !== held.heldSuit;
    const answers = isWild
      ? owed !== TRUMP_BIT
      : held.suit === NO_SUIT
        ? edition.specialsAlwaysLegal
        : held.suit === owed;
    if (owed !== NO_SUIT && !answers) continue;
    const gap = shortfall + held.power;
    for (let face: RatedCard | null = held; face !== null; face = face.nextFace) {
      if (isWild && trick.led !== NO_SUIT && (trick.led === TRUMP_BIT ? face !== held : face.suit !== trick.led))
        continue;
      const miss = gap * gap - chanceToWin(trick, face, chasing, ducking, size) * (2 * gap - 1) - held.uncertainty;
      if (miss >= leastMiss) continue;
      best = face;
      leastMiss = miss;
    }
  }
  return best;
}

function chasingAfter({ order, trick }: PlayoutRound): number {
  let chasing = 0;
  for (let place = trick.count + 1; place < order.length; place++) {
    const rival = order[place];
    if (rival && (rival.isGraybeard || rival.won < rival.bid)) chasing++;
  }
  return chasing;
}
