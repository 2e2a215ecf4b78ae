import type { Seat } from '../../../engine/game';
import { sum } from '../../../engine/lists';
import { readTrick } from '../table';
import type { Table } from '../types';
import { handsIn } from '../variant';
import { addToTrick, copyOfTrick, emptyTrick, type FastTrick } from './fast-trick';
import { NO_SUIT, STRENGTH, type RatedCard, type Ratings } from './ratings';
import { goesAhead } from './styles';

/** Each is minus the logarithm of how much less likely a card becomes. None rules a card out, since people slip. */
const DOUBT = { wouldHaveDucked: 1.5, wouldHaveShed: 1, wouldHaveWon: 0.5 } as const;
/** A seat's bids are taken to be level until it has been dealt about this many cards. */
const CARDS_TO_BELIEVE = 25;

/** A card that a seat played after the lead, and what it knew then. */
interface Clue {
  readonly trick: FastTrick;
  readonly played: RatedCard;
  /** Its bid, less the tricks that it had. */
  readonly needed: number;
}

/** Gives a function that says how unlikely a seat is to hold a card, given what it chose to play this round. */
export function doubtsAbout(table: Table, seat: Seat, { rate }: Ratings): (card: RatedCard) => number {
  const clues: Clue[] = [];
  let needed = table.bids?.[seat] ?? 0;
  for (const { plays, winner } of table.tricks.map((trick) => readTrick(table, trick))) {
    const trick = emptyTrick();
    for (const play of plays) {
      const played = rate(play.card);
      if (play.seat === seat && trick.count > 0) clues.push({ trick: copyOfTrick(trick), played, needed });
      addToTrick(trick, played);
    }
    if (winner === seat) needed--;
  }
  return (card) => sum(clues.map((clue) => doubtFrom(clue, card)));
}

function doubtFrom(clue: Clue, card: RatedCard): number {
  const { trick, played, needed } = clue;
  const hadToFollow = played.suit !== NO_SUIT && played.suit === trick.led;
  if (needed < 0 || (hadToFollow && card.suit !== NO_SUIT && card.suit !== trick.led)) return 0;
  const [wentAhead, wouldGoAhead] = [goesAhead(clue, played), goesAhead(clue, card)];
  if (needed > 0) return !wentAhead && wouldGoAhead && card.suit !== NO_SUIT ? DOUBT.wouldHaveWon : 0;
  if (wouldGoAhead) return 0;
  if (wentAhead) return card.strength <= STRENGTH.escape ? DOUBT.wouldHaveShed : DOUBT.wouldHaveDucked;
  return card.suit === played.suit && card.rank > played.rank ? DOUBT.wouldHaveShed : 0;
}

/** How many tricks more than its cards are worth a seat is likely to bid now, going by the earlier rounds. */
export function boldnessOf({ history, variant, cards }: Table, seat: Seat): number {
  // A bold bidder also takes more than its share, so a bid is set against both that share and the tricks taken.
  const excesses = history.map((round) => {
    const line = round.lines[seat];
    return line ? line.bid - (line.tricks + round.cards / handsIn(variant)) / 2 : 0;
  });
  return (cards * sum(excesses)) / (sum(history.map((round) => round.cards)) + CARDS_TO_BELIEVE);
}
