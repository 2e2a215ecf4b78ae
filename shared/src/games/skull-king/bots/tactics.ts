import { itemAt } from '../../../engine/lists';
import type { Chooser, Features } from '../../../engine/network';
import { TOP_RANK } from '../cards';
import { chanceToWin } from './fast-trick';
import { chasingAfter, instinctivePlay, playableCards, tricksExpected } from './instinct';
import type { PlayoutRound, Player } from './playout-round';
import { NO_SUIT, STRENGTH, TRUMP_BIT, type RatedCard } from './ratings';
import type { Style } from './styles';

// What Hard's network is told. The divisors only keep the figures near 1.
// After a change, run `npm run train skull-king`.

/** Plays for an exact bid as `choose` says, and as Normal once it has too many tricks. */
export function styleOf(choose: Chooser): Style {
  return (round, player) => {
    if (player.won > player.bid) return instinctivePlay(round, player);
    const cards = playableCards(round, player);
    if (cards.length < 2) return cards[0] ?? null;
    return itemAt(cards, choose(situationOf(round, player), optionsOf(round, player, cards)));
  };
}

export function situationOf(round: PlayoutRound, player: Player): Features {
  const { trick, order, players, tricksLeft } = round;
  const needed = player.bid - player.won;
  let [wanted, escapes, characters, trumps, uncertainty] = [0, 0, 0, 0, 0];
  for (const { bid, won } of players) wanted += Math.max(0, bid - won);
  for (let index = 0; index < player.size; index++) {
    const held = itemAt(player.hand, index);
    if (held.strength <= STRENGTH.escape || held.nextFace !== null) escapes++;
    if (held.strength >= STRENGTH.strongMermaid) characters++;
    if (held.suit === TRUMP_BIT) trumps++;
    uncertainty += held.uncertainty;
  }
  return [
    needed === 0 ? 1 : 0,
    needed / 2,
    needed - tricksExpected(player),
    player.size / 5,
    (players.length - 4) / 2,
    trick.count === 0 ? 1 : 0,
    (order.length - trick.count - 1) / 3,
    (wanted - tricksLeft) / 2,
    escapes,
    characters,
    trumps / 2,
    uncertainty,
  ];
}

export function optionsOf(round: PlayoutRound, player: Player, cards: readonly RatedCard[]): Features[] {
  const chasing = chasingAfter(round);
  const ducking = round.order.length - round.trick.count - 1 - chasing;
  const needed = player.bid - player.won;
  const shortfall = needed - tricksExpected(player);
  return cards.map((rated) => {
    const chance = chanceToWin(round.trick, rated, chasing, ducking, player.size);
    const { power, uncertainty } = heldOf(player, rated);
    const gap = shortfall + power;
    const [below, above] = neighboursOf(player, rated);
    return [
      chance,
      needed === 0 ? chance : 0,
      chance * (1 - chance) * 4,
      chance * Math.abs(gap - 1) + (1 - chance) * Math.abs(gap),
      power,
      uncertainty * 4,
      rated.rank / TOP_RANK,
      rated.suit === TRUMP_BIT ? 1 : 0,
      rated.strength === STRENGTH.escape ? 1 : 0,
      rated.strength < STRENGTH.escape ? 1 : 0,
      rated.strength >= STRENGTH.strongMermaid ? 1 : 0,
      below / 2,
      above / 2,
      rated.suit !== NO_SUIT && below + above === 0 ? 1 : 0,
    ];
  });
}

/** The card in the hand of which this is a face. */
function heldOf({ hand, size }: Player, face: RatedCard): RatedCard {
  for (let index = 0; index < size; index++) {
    const held = hand[index];
    if (held?.nextFace && (held.nextFace === face || held.nextFace.nextFace === face)) return held;
  }
  return face;
}

/** How many cards of its suit the hand holds below it, and above it. */
function neighboursOf({ hand, size }: Player, { suit, rank }: RatedCard): [number, number] {
  let [below, above] = [0, 0];
  for (let index = 0; index < size && suit !== NO_SUIT; index++) {
    const held = hand[index];
    if (held?.suit !== suit) continue;
    if (held.rank < rank) below++;
    if (held.rank > rank) above++;
  }
  return [below, above];
}
