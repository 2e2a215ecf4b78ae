import type { Seat } from '@three-skulls/shared/engine/game';
import { itemAt } from '@three-skulls/shared/engine/lists';
import type { Card } from '@three-skulls/shared/games/skullywugs/cards';
import { sorted, type Display, type Crew, type Token } from './display';

/** How many discards are drawn: the one that is landing, and those still visible under it. */
const DISCARDS_SHOWN = 3;

let tokensMade = 0;

export function newToken(card: Card | null): Token {
  tokensMade += 1;
  return { key: `token/${tokensMade}`, card };
}

export function withCrew(display: Display, seat: Seat, change: Partial<Crew>): Display {
  return { ...display, crews: display.crews.with(seat, { ...itemAt(display.crews, seat), ...change }) };
}

export function drawn(display: Display, seat: Seat, card: Card | null): Display {
  const hand = sorted([...itemAt(display.crews, seat).hand, newToken(card)]);
  return { ...withCrew(display, seat, { hand }), drawPileSize: display.drawPileSize - 1 };
}

/** The token for a played card. Of identical cards it is the one picked up; in a hidden hand, the last. */
export function tokenFor(hand: readonly Token[], card: Card, pickedKey: string | null): Token {
  const twins = hand.filter((token) => token.card === card);
  return twins.find(({ key }) => key === pickedKey) ?? twins.at(-1) ?? itemAt(hand, hand.length - 1);
}

/** From a hand to the middle of the table, face up. */
export function played(display: Display, seat: Seat, card: Card, pickedKey: string | null): Display {
  const { hand } = itemAt(display.crews, seat);
  const { key } = tokenFor(hand, card, pickedKey);
  const emptier = withCrew(display, seat, { hand: hand.filter((token) => token.key !== key) });
  return { ...emptier, played: [...display.played, { key, card }] };
}

export function discarded(display: Display, token: Token): Display {
  const discards = [...display.discards, token].slice(-DISCARDS_SHOWN);
  return { ...display, discards, discardCount: display.discardCount + 1 };
}

/** Takes a played card off the table, for it has become a ship or a curse. */
export function absorbed(display: Display, card: Card): Display {
  return { ...display, played: display.played.filter((token) => token.card !== card) };
}

/** From the middle of the table to the discards. */
export function spent(display: Display, card: Card): Display {
  return discarded(absorbed(display, card), display.played.find((token) => token.card === card) ?? newToken(card));
}

export function chestMoved(display: Display, from: Seat | 'treasure', to: Seat): Display {
  const source = from === 'treasure' ? display.treasure : itemAt(display.crews, from).chests;
  const rest = source.slice(0, -1);
  const poorer = from === 'treasure' ? { ...display, treasure: rest } : withCrew(display, from, { chests: rest });
  return withCrew(poorer, to, { chests: [...itemAt(display.crews, to).chests, ...source.slice(-1)] });
}
