import { itemAt, range } from '../../engine/lists';
import { FLEET, type Card, type Strength } from './cards';
import type { Deck } from './types';

/** Every card that is shuffled, in an order that is part of the record format. */
export function cardsOf(deck: Deck): Card[] {
  return [
    ...ships(3, deck.ships3),
    ...ships(4, deck.ships4),
    ...ships(5, deck.ships5),
    ...copies('treasure-map', deck.treasureMaps),
    ...copies('skullywugs', deck.skullywugs),
    ...copies('black-spot', deck.blackSpots),
    ...copies('cannon', deck.cannons),
    ...copies('double-shot', deck.doubleShots),
    ...copies('fireball', deck.fireballs),
    ...copies('slippery-squid', deck.slipperySquids),
    ...copies('ghost-ship', deck.ghostShips),
    ...copies('fools-gold', deck.foolsGold),
    ...copies('return-fire', deck.returnFire),
  ];
}

export function copies(card: Card, count: number): Card[] {
  return range(count).map(() => card);
}

function ships(strength: Strength, count: number): Card[] {
  const names: readonly Card[] = FLEET[strength];
  return range(count).map((index) => itemAt(names, index % names.length));
}
