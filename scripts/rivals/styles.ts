import type { Question } from '@three-skulls/shared/engine/bots';
import { bestBy, sum } from '@three-skulls/shared/engine/lists';
import { chance, pick, type Random } from '@three-skulls/shared/engine/random';
import { normal, outlookOf, stakesNothing } from '@three-skulls/shared/games/skull-king/bots/normal';
import { STRENGTH, TRUMP_BIT, type RatedCard } from '@three-skulls/shared/games/skull-king/bots/ratings';
import { goesAhead } from '@three-skulls/shared/games/skull-king/bots/styles';
import type { Action, SkullKingTypes } from '@three-skulls/shared/games/skull-king/types';

// Rivals for measuring only. Hard neither imagines them nor was trained or tuned against them: keep it so.

export type Rival = (question: Question<SkullKingTypes>, random: Random) => Action;

interface Moment {
  readonly needed: number;
  readonly cardsLeft: number;
  readonly isLast: boolean;
  /** Whether the card would be winning the trick as it lies. */
  readonly ahead: boolean;
}

interface Habits {
  /** What a card counts for in the bid. */
  count(card: RatedCard): number;
  /** The higher, the sooner it is played. */
  rate(card: RatedCard, moment: Moment): number;
}

const FIRST = 1000;

/** Counts honours, wins with its best card unless it plays last, and otherwise ducks high. */
const counter: Habits = {
  count({ strength, suit, rank }) {
    if (strength >= STRENGTH.strongMermaid) return strength >= STRENGTH.pirate ? 0.9 : 0.6;
    if (suit === TRUMP_BIT) return rank >= 10 ? 0.65 : 0.25;
    return rank >= 12 ? 0.35 : 0;
  },
  rate(card, moment) {
    if (moment.needed === 0) return duck(card, moment);
    if (!moment.ahead) return -card.strength;
    return FIRST + (moment.isLast ? -card.strength : card.strength);
  },
};

/** Bids on every trump and high card, and takes whatever it can, even past its bid. */
const grabber: Habits = {
  count: ({ strength, rank }) => (strength >= STRENGTH.trump ? 0.9 : rank >= 11 ? 0.5 : 0),
  rate: ({ strength }, { ahead }) => (ahead ? FIRST + strength : -strength),
};

/** Bids only on Pirates and the Skull King, and leaves its tricks until the end. */
const shirker: Habits = {
  count: ({ strength }) => Number(strength >= STRENGTH.pirate),
  rate: (card, moment) =>
    moment.needed > 0 && moment.cardsLeft <= moment.needed + 1 ? card.strength : duck(card, moment),
};

function duck({ strength }: RatedCard, { ahead }: Moment): number {
  return ahead ? -strength : FIRST + strength;
}

function rivalWith(habits: Habits): Rival {
  return (question) => {
    const { table, round, me } = outlookOf(question);
    if (table.phase.name !== 'bidding' && table.phase.name !== 'playing') return normal(question);
    const hopes = sum(me.hand.map((card) => habits.count(card)));
    const moment = {
      needed: me.bid - me.won,
      cardsLeft: me.size,
      isLast: round.trick.count === round.order.length - 1,
    };
    return bestBy(question.actions.filter(stakesNothing), (action) => {
      if (action.type !== 'play') return action.type === 'bid' ? -Math.abs(action.bid - hopes) : 0;
      const card = round.rate(action.card);
      return habits.rate(card, { ...moment, ahead: goesAhead(round, card) });
    });
  };
}

/** Bids as the counter does, but plays every other card at random. */
const erratic: Rival = (question, random) =>
  question.view.shared.phase.name === 'playing' && chance(0.5, random)
    ? pick(question.actions, random)
    : rivalWith(counter)(question, random);

export const RIVALS: Readonly<Record<string, Rival>> = {
  counter: rivalWith(counter),
  grabber: rivalWith(grabber),
  shirker: rivalWith(shirker),
  erratic,
};
