import { z } from 'zod';
import { isAttack, isShip } from './cards';
import { cardsOf } from './deck';
import type { Deck, Options } from './types';
import { DEFAULT_OPTIONS } from './default-options';

const MAX_OF_A_KIND = 20;

/** One for each of four players. */
const MIN_CHESTS = 4;
/** Four hands of four, four ships on guard and three Black Spots, with one card left to draw. */
const MIN_CARDS = 24;
/** With this many, a chest is still in the Treasure Pile when four players have two each. */
const CHESTS_THAT_NEVER_RUN_OUT = 9;

const FAULTS = {
  tooFewChests: `The deck needs at least ${MIN_CHESTS} Treasure Chests, so that every player can start with one.`,
  tooFewCards: `The deck needs at least ${MIN_CARDS} cards besides the chests, or there may be none left to draw.`,
  noTreasureHunt: 'The deck needs a Treasure Map and a ship, or two players could never find a third chest.',
  noPlunder:
    `With fewer than ${CHESTS_THAT_NEVER_RUN_OUT} Treasure Chests the deck needs a Skullywugs card and a red card, ` +
    'or nobody might be able to gain a third.',
};

/** Why this deck could not be dealt, or won, by some number of players from two to four. */
function faultOf(deck: Deck): keyof typeof FAULTS | null {
  const cards = cardsOf(deck);
  if (deck.chests < MIN_CHESTS) return 'tooFewChests';
  if (cards.length < MIN_CARDS) return 'tooFewCards';
  // Two players start with two chests between them, so the third has to be dug up.
  if (deck.treasureMaps === 0 || !cards.some(isShip)) return 'noTreasureHunt';
  // Once the pile is empty, chests must be open to theft whether they are guarded or not.
  const canPlunder = deck.skullywugs > 0 && cards.some(isAttack);
  return canPlunder || deck.chests >= CHESTS_THAT_NEVER_RUN_OUT ? null : 'noPlunder';
}

function count(kind: keyof Deck): z.ZodDefault<z.ZodInt> {
  return z.int().min(0).max(MAX_OF_A_KIND).default(DEFAULT_OPTIONS.deck[kind]);
}

const deck = z
  .strictObject({
    chests: count('chests'),
    ships3: count('ships3'),
    ships4: count('ships4'),
    ships5: count('ships5'),
    treasureMaps: count('treasureMaps'),
    skullywugs: count('skullywugs'),
    blackSpots: count('blackSpots'),
    cannons: count('cannons'),
    doubleShots: count('doubleShots'),
    fireballs: count('fireballs'),
    slipperySquids: count('slipperySquids'),
    ghostShips: count('ghostShips'),
    foolsGold: count('foolsGold'),
    returnFire: count('returnFire'),
  })
  .check(({ value, issues }) => {
    // A count that is out of range could be a billion, so no cards are made until all are in range.
    const fault = issues.length === 0 ? faultOf(value) : null;
    if (fault !== null)
      issues.push({ code: 'custom', message: FAULTS[fault], params: { reason: fault }, input: value });
  });

export const optionsSchema: z.ZodType<Options> = z.strictObject({
  windowSeconds: z.int().min(5).max(60).default(DEFAULT_OPTIONS.windowSeconds),
  shuffleDiscards: z.boolean().default(DEFAULT_OPTIONS.shuffleDiscards),
  deck: deck.prefault({}),
});
