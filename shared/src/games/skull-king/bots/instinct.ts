import type { PlayoutRound, Player } from './playout-round';
import { NO_SUIT, TRUMP_BIT, type RatedCard } from './ratings';
import { chanceToWin } from './fast-trick';

/** How many tricks the cards still held should take. */
export function tricksExpected({ hand, size }: Player): number {
  let expected = 0;
  for (let index = 0; index < size; index++) expected += hand[index]?.power ?? 0;
  return expected;
}

/** `boldness` is in tricks, for imagining someone who bids above or below their cards. */
export function instinctiveBid(player: Player, boldness = 0): number {
  return Math.max(0, Math.min(player.size, Math.round(tricksExpected(player) + boldness)));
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
 * This is Normal's play.
 */
export function instinctivePlay(round: PlayoutRound, player: Player): RatedCard | null {
  const { trick } = round;
  const { hand, size } = player;
  let shortfall = player.bid - player.won;
  for (let index = 0; index < size; index++) shortfall -= hand[index]?.power ?? 0;
  const owed = suitOwed(round, player);
  const chasing = chasingAfter(round);
  const ducking = round.order.length - trick.count - 1 - chasing;

  let best: RatedCard | null = null;
  let leastMiss = Infinity;
  for (let index = 0; index < size; index++) {
    const held = hand[index];
    if (held === undefined || !mayPlay(round, player, held, owed)) continue;
    const gap = shortfall + held.power;
    for (let face: RatedCard | null = held; face !== null; face = face.nextFace) {
      if (!mayShow(round, held, face)) continue;
      const miss = gap * gap - chanceToWin(trick, face, chasing, ducking, size) * (2 * gap - 1) - held.uncertainty;
      if (miss >= leastMiss) continue;
      best = face;
      leastMiss = miss;
    }
  }
  return best;
}

/** Each card that a player may play now, once for each face that it may show. */
export function playableCards(round: PlayoutRound, player: Player): RatedCard[] {
  const owed = suitOwed(round, player);
  const cards: RatedCard[] = [];
  for (let index = 0; index < player.size; index++) {
    const held = player.hand[index];
    if (held === undefined || !mayPlay(round, player, held, owed)) continue;
    for (let face: RatedCard | null = held; face !== null; face = face.nextFace) {
      if (mayShow(round, held, face)) cards.push(face);
    }
  }
  return cards;
}

function suitOwed({ trick: { led } }: PlayoutRound, { hand, size }: Player): number {
  for (let index = 0; index < size && led !== NO_SUIT; index++) if (hand[index]?.heldSuit === led) return led;
  return NO_SUIT;
}

function mayPlay({ edition }: PlayoutRound, { forced }: Player, held: RatedCard, owed: number): boolean {
  if (forced !== null) return held === forced;
  if (owed === NO_SUIT) return true;
  if (isWild(held)) return owed !== TRUMP_BIT;
  return held.suit === NO_SUIT ? edition.specialsAlwaysLegal : held.suit === owed;
}

/** The Monkey must take a plain suit that was led, and has nothing to declare under a trump. */
function mayShow({ trick: { led } }: PlayoutRound, held: RatedCard, face: RatedCard): boolean {
  if (!isWild(held) || led === NO_SUIT) return true;
  return led === TRUMP_BIT ? face === held : face.suit === led;
}

function isWild({ suit, heldSuit }: RatedCard): boolean {
  return suit !== heldSuit;
}

/** How many of those still to play want the trick. */
export function chasingAfter({ order, trick }: PlayoutRound): number {
  let chasing = 0;
  for (let place = trick.count + 1; place < order.length; place++) {
    const rival = order[place];
    if (rival && (rival.isGraybeard || rival.won < rival.bid)) chasing++;
  }
  return chasing;
}
