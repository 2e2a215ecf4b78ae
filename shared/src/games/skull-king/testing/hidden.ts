import type { Viewer } from '../../../engine/game';
import { range } from '../../../engine/lists';
import { shuffle, type Random } from '../../../engine/random';
import { heldAs, sortHand, type Card } from '../cards';
import type { Secrets, State } from '../types';

/** Every card of the deck, wherever it lies. */
export function census({ table, secrets, pile, undealt }: State): Card[] {
  const loot = (count: number) => range(count).map((): Card => 'loot');
  return sortHand([
    ...table.tricks.flatMap((trick) => [...trick.cards.map(heldAs), ...loot(trick.loot?.length ?? 0)]),
    ...secrets.flatMap((held) => [...held.hand, ...held.discarded, ...loot(held.loot)]),
    ...pile,
    ...undealt,
  ]);
}

/** Deals again all that lies face down to the viewer, and changes every sealed bid but theirs. */
export function scramble(state: State, viewer: Viewer, random: Random): State {
  const { table } = state;
  const rivals = state.secrets.filter((_, seat) => seat !== viewer);
  const faceDown = [...rivals.flatMap((held) => [...held.hand, ...held.discarded]), ...state.pile, ...state.undealt];
  const isApart = (card: Card) => card === 'loot' && table.variant.edition === 'standard';
  const pool = shuffle(
    faceDown.filter((card) => !isApart(card)),
    random,
  );
  let loot = faceDown.length - pool.length + rivals.reduce((count, held) => count + held.loot, 0);

  const redeal = (held: Secrets): Secrets => {
    const share = random.below(loot + 1);
    loot -= share;
    const bid = random.below(table.cards + 1);
    const fires = table.variant.scoring === 'cannonball' && random.below(2) === 0;
    const hand = pool.splice(0, held.hand.length);
    return {
      ...(held.forced && { forced: hand[0] }),
      hand: sortHand(hand),
      loot: share,
      sealed: held.sealed && (fires ? { bid, cannonball: true } : { bid }),
      discarded: pool.splice(0, held.discarded.length),
      peeked: held.peeked && sortHand(pool.slice(-held.peeked.length)),
    };
  };
  const secrets = state.secrets.map((held, seat) => (seat === viewer ? held : redeal(held)));
  const pile = pool.splice(0, state.pile.length);
  return { table, secrets, pile, undealt: [...pool, ...range(loot).map((): Card => 'loot')] };
}
