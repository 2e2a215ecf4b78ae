import { isList, isObject } from '../../engine/json';
import { itemAt } from '../../engine/lists';
import { CARDS, facesOf, heldAs, PLAYED_CARDS, type Card, type PlayedCard } from './cards';
import { EDITION_NAMES, EDITIONS, type EditionName } from './editions';
import { ledSuit, playableCards, waysToPlay } from './following';
import { pointsForBid, shareEarned } from './scoring';
import { bonusPoints, outcomeOf, piratesAtRisk } from './trick';
import { deckOf, MAX_CARDS, variantOf } from './variant';

/** With the expansion there are nine seats, and the Last Volley's second card. */
const MAX_IN_TRICK: Readonly<Record<EditionName, number>> = { standard: 8, publisher: 10 };
/** Four extra 7s, and nothing else. */
const LEAST_BONUS: Readonly<Record<EditionName, number>> = { standard: 0, publisher: -20 };
const PLAIN_DECK = deckOf(variantOf({}, 2));

export type RefereeCode = 'unknown-edition' | 'unknown-card' | 'card-not-in-edition' | 'bad-cards' | 'bad-number';

/** What the referee throws when it is asked about something that cannot happen at a table. */
export class RefereeError extends Error {
  override readonly name = 'RefereeError';
  readonly code: RefereeCode;

  constructor(code: RefereeCode, message: string) {
    super(message);
    this.code = code;
  }
}

export interface Judgement {
  /** A place in the order of play, or `null` when nobody wins. */
  readonly winner: number | null;
  readonly nextLead: number;
  /** The winner's, for captures and numbers. It leaves out Loot and the Locker. */
  readonly bonus: number;
}

export interface RoundFacts {
  readonly edition: string;
  /** Dealt to each player. */
  readonly cards: number;
  readonly bid: number;
  readonly tricks: number;
  readonly bonus?: number;
}

/** `overboard` is the place of the Pirate who walks the Plank. Without it, the earliest does. */
export function judgeTrick(
  cards: readonly string[],
  edition: string,
  choices?: { readonly overboard?: number },
): Judgement {
  const name = readEdition(edition);
  const trick = readTrick(cards, name);
  if (trick.length === 0) throw new RefereeError('bad-cards', 'A trick needs at least one card to be judged.');
  const overboard = choices?.overboard;
  if (overboard !== undefined && !piratesAtRisk(trick).includes(overboard)) {
    const message = `"overboard" must be the place of a Pirate who can walk the Plank, not ${quote(overboard)}.`;
    throw new RefereeError('bad-number', message);
  }
  const { winner, nextLead, bonuses } = outcomeOf(trick, name, overboard);
  return { winner, nextLead, bonus: bonusPoints(bonuses, name) };
}

/** What a trick pays the player of Davy Jones' Locker, whoever wins it. */
export function lockerBonus(cards: readonly string[], edition: string): number {
  const name = readEdition(edition);
  return outcomeOf(readTrick(cards, name), name).locked.length * EDITIONS[name].bonuses['locked-monster'];
}

/** The cards of `hand` that may be played to `trick`, in the order given. */
export function legalCards(hand: readonly string[], trick: readonly string[], edition: string): Card[] {
  const name = readEdition(edition);
  return playableCards(readCards(hand, 'hand', CARDS, name), readTrick(trick, name), name);
}

/** One player's points for one round, under classic scoring. */
export function scoreRound(facts: RoundFacts): number {
  if (!isObject(facts)) throw new RefereeError('bad-number', 'Give { edition, cards, bid, tricks, bonus }.');
  const { edition, cards, bid, tricks, bonus = 0 } = facts;
  const name = readEdition(edition);
  checkNumber('cards', cards, 1, MAX_CARDS);
  checkNumber('bid', bid, 0, cards);
  checkNumber('tricks', tricks, 0, cards);
  checkNumber('bonus', bonus, LEAST_BONUS[name], Infinity);
  return pointsForBid('classic', cards, bid, tricks, false) + bonus * shareEarned('classic', bid, tricks, false);
}

function readEdition(given: unknown): EditionName {
  const edition = EDITION_NAMES.find((name) => name === given);
  if (edition) return edition;
  throw new RefereeError('unknown-edition', `Unknown edition ${quote(given)}: use "standard" or "publisher".`);
}

function readTrick(given: unknown, edition: EditionName): PlayedCard[] {
  const trick = readCards(given, 'trick', PLAYED_CARDS, edition);
  const most = MAX_IN_TRICK[edition];
  if (trick.length > most)
    throw new RefereeError('bad-cards', `A trick holds at most ${most} cards, not ${trick.length}.`);
  // The Monkey takes the suit led, whatever it was called.
  return trick.map((card, place) => {
    const ways = waysToPlay(heldAs(card), ledSuit(trick.slice(0, place), edition));
    return ways.includes(card) ? card : itemAt(ways, 0);
  });
}

function readCards<Known extends Card | PlayedCard>(
  given: unknown,
  place: 'hand' | 'trick',
  known: readonly Known[],
  edition: EditionName,
): Known[] {
  if (!isList(given)) throw new RefereeError('bad-cards', `A ${place} is a list of cards, not ${quote(given)}.`);
  return Array.from(given, (name) => {
    const card = known.find((candidate) => candidate === name);
    if (card === undefined) throw new RefereeError('unknown-card', whyUnknown(name, place));
    checkInEdition(card, edition);
    return card;
  });
}

function whyUnknown(name: unknown, place: 'hand' | 'trick'): string {
  const unknown = `Unknown card ${quote(name)} in a ${place}`;
  if (name === 'tigress') return `${unknown}: declare her as "tigress-pirate" or "tigress-escape".`;
  if (PLAYED_CARDS.some((card) => card === name && heldAs(card) === 'tigress')) {
    return `${unknown}: she is "tigress" until she is played.`;
  }
  const held = CARDS.find((card) => card === name);
  if (held) return `${unknown}: declare it as ${facesOf(held).map(quote).join(' or ')}.`;
  const played = PLAYED_CARDS.find((card) => card === name);
  if (played) return `${unknown}: it is "${heldAs(played)}" until it is played.`;
  return `${unknown}: cards have names such as "green-7", "pirate" and "skull-king".`;
}

function checkInEdition(card: Card | PlayedCard, edition: EditionName): void {
  const { extras, loot } = EDITIONS[edition];
  if (card === 'loot' && loot === 'beside') {
    const message = `In the ${edition} edition "loot" lies beside a card and decides nothing: leave it out.`;
    throw new RefereeError('card-not-in-edition', message);
  }
  if (!extras && !PLAIN_DECK.includes(heldAs(card))) {
    throw new RefereeError('card-not-in-edition', `The ${edition} edition has no card "${card}".`);
  }
}

function checkNumber(name: string, value: number, least: number, most: number): void {
  if (Number.isInteger(value) && value >= least && value <= most) return;
  const span = most === Infinity ? `of ${least} or more` : `from ${least} to ${most}`;
  throw new RefereeError('bad-number', `"${name}" must be a whole number ${span}, not ${quote(value)}.`);
}

function quote(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value);
  return typeof value === 'object' && value !== null ? 'an object' : String(value);
}
