import { bestBy } from '../../../engine/lists';
import { chanceToWin } from './fast-trick';
import { instinctivePlay, playableCards } from './instinct';
import type { PlayoutRound, Player } from './playout-round';
import type { RatedCard } from './ratings';

/** A way of choosing a card. It reads no hand but the player's own. */
export type Style = (round: PlayoutRound, player: Player) => RatedCard | null;

/** Above any card's strength. */
const PREFERRED = 1000;

/** Whether a card would be winning the trick as it lies. */
export function goesAhead({ trick }: Pick<PlayoutRound, 'trick'>, rated: RatedCard): boolean {
  return chanceToWin(trick, rated, 0, 0, 0) > 0;
}

/** As people are taught: leads high and wins as cheaply as it can, and then sheds its highest losing card. */
const frugal: Style = (round, player) => {
  const wantsTrick = player.won < player.bid;
  const leads = round.trick.count === 0;
  return bestBy(playableCards(round, player), (rated) => {
    if (leads) return wantsTrick ? rated.strength : -rated.strength;
    if (wantsTrick) return (goesAhead(round, rated) ? PREFERRED : 0) - rated.strength;
    return goesAhead(round, rated) ? -rated.strength : PREFERRED + rated.strength;
  });
};

/** Never looks at the trick: its biggest card until it has its tricks, and then its smallest. */
const blunt: Style = (round, player) => {
  const direction = player.won < player.bid ? 1 : -1;
  return bestBy(playableCards(round, player), ({ strength }) => direction * strength);
};

/** How Hard imagines that rivals play, and whom it was trained against. A style that is listed more is drawn more. */
export const RIVAL_STYLES: readonly Style[] = [
  instinctivePlay,
  instinctivePlay,
  instinctivePlay,
  instinctivePlay,
  frugal,
  frugal,
  blunt,
];
