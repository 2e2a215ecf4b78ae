import { z } from 'zod';
import { isAttack, isShip } from './cards';
import { cardsOf } from './deck';
import type { Deck, Options } from './types';

const MOST_OF_A_KIND = 20;

/** One for each of four players. */
const FEWEST_CHESTS = 4;
/** Four hands of four, four ships on guard and three Black Spots, with one card left to draw. */
const FEWEST_CARDS = 24;
/** With this many, a chest is still in the Treasure Pile when four players have two each. */
const CHESTS_THAT_NEVER_RUN_OUT = 9;

type DeckFault = 'too-few-chests' | 'too-few-cards' | 'no-treasure-hunt' | 'no-plunder';

/** Why this deck could not be dealt, or won, by some number of players from two to four. */
function faultOf(deck: Deck): DeckFault | null {
  const cards = cardsOf(deck);
  if (deck.chests < FEWEST_CHESTS) return 'too-few-chests';
  if (cards.length < FEWEST_CARDS) return 'too-few-cards';
  // Two players start with two chests between them, so the third has to be dug up.
  if (deck.treasureMaps === 0 || !cards.some(isShip)) return 'no-treasure-hunt';
  // Once the pile is empty, chests must be open to theft whether they are guarded or not.
  const canPlunder = deck.skullywugs > 0 && cards.some(isAttack);
  return canPlunder || deck.chests >= CHESTS_THAT_NEVER_RUN_OUT ? null : 'no-plunder';
}

function count(usual: number): z.ZodDefault<z.ZodInt> {
  return z.int().min(0).max(MOST_OF_A_KIND).default(usual);
}

const deck = z
  .strictObject({
    chests: count(9),
    ships3: count(5),
    ships4: count(4),
    ships5: count(3),
    treasureMaps: count(2),
    skullywugs: count(3),
    blackSpots: count(2),
    cannons: count(6),
    doubleShots: count(2),
    fireballs: count(2),
    slipperySquids: count(2),
    ghostShips: count(3),
    foolsGold: count(3),
    returnFire: count(3),
  })
  .check(({ value, issues }) => {
    // A count that is out of range could be a billion, so no cards are made until all are in range.
    const fault = issues.length === 0 ? faultOf(value) : null;
    if (fault !== null) issues.push({ code: 'custom', message: fault, input: value });
  });

export const options: z.ZodType<Options> = z.strictObject({
  windowSeconds: z.int().min(5).max(60).default(15),
  shuffleDiscards: z.boolean().default(false),
  deck: deck.prefault({}),
});
