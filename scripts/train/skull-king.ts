import { itemAt, range } from '@three-skulls/shared/engine/lists';
import { chooserOf, type Network } from '@three-skulls/shared/engine/network';
import { pick, shuffle, type Random } from '@three-skulls/shared/engine/random';
import { instinctiveBid, playableCards } from '@three-skulls/shared/games/skull-king/bots/instinct';
import { playFromHand, playOut, snapshot } from '@three-skulls/shared/games/skull-king/bots/playout';
import {
  nextToPlay,
  playoutRoundOf,
  type PlayoutRound,
} from '@three-skulls/shared/games/skull-king/bots/playout-round';
import { RIVAL_STYLES, type Style } from '@three-skulls/shared/games/skull-king/bots/styles';
import { optionsOf, situationOf, styleOf } from '@three-skulls/shared/games/skull-king/bots/tactics';
import { startFirstRound } from '@three-skulls/shared/games/skull-king/round';
import type { Table } from '@three-skulls/shared/games/skull-king/types';
import { deckOf, variantOf, type Options } from '@three-skulls/shared/games/skull-king/variant';
import { Learner } from './learner';
import { runCourse, teachOptions } from './lessons';

const ROUNDS = 120_000;
const SEATS = [2, 3, 4, 4, 4, 4, 5, 6];
const CARDS = [3, 4, 5, 6, 7, 8, 9, 10];
const OPTIONS: readonly Partial<Options>[] = [
  {},
  { edition: 'publisher' },
  { edition: 'publisher', kraken: true, whale: true },
];
/** Added to the tricks that a hand is worth, so that the player meets timid bids and bold ones. */
const BOLDNESS = [-0.6, -0.3, 0, 0, 0, 0.4];
/** A point of rating stands for this much chance of an exact bid. */
const RATING_UNIT = 0.08;

/** At each of its turns the player tries every card on the real deal, and learns which ones made its bid. */
export function trainSkullKing(random: Random): Record<string, Network> {
  const tables = OPTIONS.flatMap((options) =>
    SEATS.map((seats) => startFirstRound(variantOf(options, seats), random).state.table),
  );
  const sample = deal(itemAt(tables, 0), random);
  const first = nextToPlay(sample);
  const features = [...situationOf(sample, first), ...itemAt(optionsOf(sample, first, first.hand), 0)];
  const player = new Learner(features.length, random);
  const teach = (): number => learnFromRound(deal(pick(tables, random), random), player, random);
  runCourse({ learners: [player], lessons: ROUNDS, batch: 64, rate: 0.015, teach });
  return { player: player.network };
}

function deal(table: Table, random: Random): PlayoutRound {
  const cards = pick(CARDS, random);
  const deck = shuffle(deckOf(table.variant), random);
  const hands = range(table.won.length).map(() => deck.splice(0, cards));
  const round = playoutRoundOf({ ...table, cards }, hands);
  for (const player of round.players) player.bid = instinctiveBid(player, pick(BOLDNESS, random));
  return round;
}

function learnFromRound(round: PlayoutRound, learner: Learner, random: Random): number {
  const me = pick(
    round.players.filter(({ isGraybeard }) => !isGraybeard),
    random,
  );
  const own = styleOf(chooserOf(learner.network));
  const styles = round.players.map((player) => (player === me ? own : pick(RIVAL_STYLES, random)));
  const studious: Style = () => {
    const cards = playableCards(round, me);
    if (cards.length < 2 || me.won > me.bid) return own(round, me);
    const restore = snapshot(round);
    const values = cards.map((card) => {
      playFromHand(round, me, card);
      playOut(round, styles);
      const value = Number(me.won === me.bid) / RATING_UNIT;
      restore();
      return value;
    });
    teachOptions(learner, situationOf(round, me), optionsOf(round, me, cards), values);
    return own(round, me);
  };
  playOut(round, styles.with(me.seat, studious));
  return Number(me.won === me.bid);
}
