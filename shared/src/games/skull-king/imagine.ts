import type { Seat, View } from '../../engine/game';
import { itemAt, range } from '../../engine/lists';
import { chance, pick, shuffle, type Random } from '../../engine/random';
import { heldAs, sortHand, suitOf, type Card } from './cards';
import { GRAYBEARD, handSize, heldCards, lootGoesBeside, markedSeat, voidsOf } from './table';
import type { Bid, Own, Secrets, SkullKingTypes, State, Table } from './types';
import { deckOf, handsIn } from './variant';

/** Deals out the cards that the viewer has not seen, giving nobody a suit that they have shown they lack. */
export function imagine({ shared: table, own }: View<SkullKingTypes>, random: Random): State {
  const { variant } = table;
  const rivals = range(variant.seats).filter((seat) => seat !== own?.seat);
  const unseen = shuffle(unseenCards(table, own), random);
  const loot = lootGoesBeside(variant) ? takeEach(unseen, ['loot', 'loot']) : [];
  // What Juanita showed stays out of play, unless Bendt has since drawn some of it and nothing else fits.
  const outOfPlay = takeEach(unseen, shuffle(own?.peeked ?? [], random));
  const hands = dealHands(table, variant.graybeard ? [...rivals, GRAYBEARD] : rivals, unseen, outOfPlay);
  const pile = variant.graybeard ? shuffle(itemAt(hands, GRAYBEARD), random) : [];
  const undealt = [...unseen, ...outOfPlay];

  const lootHolders = loot.map(() => holderOfLoot(table, rivals, random));
  const secretsOf = (seat: Seat): Secrets => ({
    hand: sortHand(itemAt(hands, seat)),
    loot: lootHolders.filter((holder) => holder === seat).length,
    sealed: imagineBid(table, seat, random),
    discarded: undealt.splice(0, discardsBy(table, seat)),
    peeked: null,
    ...(markedSeat(table) === seat && { forced: pick(itemAt(hands, seat), random) }),
  });
  const dealt = range(variant.seats).map((seat) => (own?.seat === seat ? secretsIn(own) : secretsOf(seat)));
  undealt.push(...loot.filter((_, index) => lootHolders[index] === null));
  const secrets = dealt.map((held, seat) =>
    seat === table.peeker && seat !== own?.seat ? { ...held, peeked: sortHand(undealt) } : held,
  );
  return { table, secrets, pile, undealt };
}

function secretsIn(own: Own): Secrets {
  const { loot, sealed, discarded, peeked, forced } = own;
  return { hand: heldCards(own), loot, sealed, discarded, peeked, ...(forced && { forced }) };
}

function unseenCards(table: Table, own: Own | null): Card[] {
  const deck = deckOf(table.variant);
  const lootOf = (count: number): Card[] => range(count).map(() => 'loot');
  for (const { cards, loot = [] } of table.tricks) takeEach(deck, [...cards.map(heldAs), ...lootOf(loot.length)]);
  if (own) takeEach(deck, [...heldCards(own), ...own.discarded, ...lootOf(own.loot)]);
  return deck;
}

/** Takes out of `pool` those of `wanted` that it holds. */
function takeEach(pool: Card[], wanted: readonly Card[]): Card[] {
  return wanted.flatMap((card) => (pool.includes(card) ? pool.splice(pool.indexOf(card), 1) : []));
}

/** Fills the rivals' hands from `pool`, turning to `reserve` only if their missing suits leave no other way. */
function dealHands(table: Table, rivals: readonly Seat[], pool: Card[], reserve: Card[]): Card[][] {
  const hands = range(handsIn(table.variant)).map((): Card[] => []);
  const voids = hands.map((_, seat) => voidsOf(table, seat));

  // When nothing left suits a seat, it takes a card from a rival who can be given another instead.
  const giveOne = (seat: Seat, source: Card[], asked: Set<Seat>): boolean => {
    asked.add(seat);
    const suits = (card: Card): boolean => itemAt(voids, seat).every((suit) => suit !== suitOf(card));
    const canSpare = (rival: Seat): boolean =>
      !asked.has(rival) && itemAt(hands, rival).some(suits) && giveOne(rival, source, asked);
    const giver = source.some(suits) ? source : hands.find((_, rival) => canSpare(rival));
    if (giver) itemAt(hands, seat).push(...giver.splice(giver.findIndex(suits), 1));
    return giver !== undefined;
  };

  for (const seat of rivals) {
    for (let owed = handSize(table, seat); owed > 0; owed--) {
      if (giveOne(seat, pool, new Set()) || giveOne(seat, reserve, new Set())) continue;
      throw new RangeError('No deal fits this view.');
    }
  }
  return hands;
}

/** A Loot is as likely to have been dealt to a seat as any other card. */
function holderOfLoot({ cards, variant }: Table, rivals: readonly Seat[], random: Random): Seat | null {
  return rivals[Math.floor(random.below(deckOf(variant).length - cards) / cards)] ?? null;
}

function imagineBid({ phase, cards, variant }: Table, seat: Seat, random: Random): Bid | null {
  if (phase.name !== 'bidding' || !phase.hasBid[seat]) return null;
  const bid = random.below(cards + 1);
  return variant.scoring === 'cannonball' && chance(0.5, random) ? { bid, cannonball: true } : { bid };
}

function discardsBy({ draw, phase }: Table, seat: Seat): number {
  if (draw?.seat !== seat) return 0;
  return phase.name === 'bendt' ? draw.count - phase.discardsLeft : draw.count;
}
