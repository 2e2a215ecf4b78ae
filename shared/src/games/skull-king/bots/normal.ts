import type { Question } from '../../../engine/bots';
import type { Seat } from '../../../engine/game';
import { bestBy, itemAt, range } from '../../../engine/lists';
import { handSize, heldCards, latestTrick, readTrick, tricksWithout } from '../table';
import type { Action, SkullKingTypes, Table } from '../types';
import { playoutRoundOf, type PlayoutRound, type Player } from './playout-round';
import { bidAfterHarry, chanceNow, instinctiveBid, instinctivePlay, tricksExpected, worthDiscarding } from './instinct';

/** The expected squared miss below which a hand is safe enough for a Cannonball, and for a wager. */
const CANNONBALL_MISS = 0.25;
const WAGER_MISS = 0.5;
/** Loot is laid beside a card that is at least this likely to win. */
const SAFE_WIN = 0.75;

/** The round as a bot knows it, with no hand but its own. */
interface Outlook {
  readonly table: Table;
  readonly round: PlayoutRound;
  readonly me: Player;
}

export function outlookOf({ view: { shared: table, own } }: Question<SkullKingTypes>): Outlook {
  if (own === null) throw new RangeError('A spectator has nothing to decide.');
  const hands = range(own.seat + 1).map((seat) => (seat === own.seat ? heldCards(own) : []));
  const round = playoutRoundOf(table, hands);
  const me = itemAt(round.players, own.seat);
  me.forced = own.forced ? round.rate(own.forced) : null;
  return { table, round, me };
}

export function normal(question: Question<SkullKingTypes>): Action {
  return bestBy(question.actions, raterFor(outlookOf(question)));
}

/** For a person who is away: no Cannonball, no wager and no Loot. */
export function thrifty({ view, actions }: Question<SkullKingTypes>): Action {
  return normal({ view, actions: actions.filter(stakesNothing) });
}

export function stakesNothing(action: Action): boolean {
  if (action.type === 'wager') return action.points === 0;
  return !('cannonball' in action) && !('loot' in action);
}

/** Rates the actions of one prompt; the higher the better. */
function raterFor({ table, round, me }: Outlook): (action: Action) => number {
  const rated = table.phase.name === 'playing' ? instinctivePlay(round, me) : null;
  return (action) => {
    switch (action.type) {
      case 'bid': {
        const isSafe = expectedMiss(me, action.bid) < CANNONBALL_MISS;
        return -2 * Math.abs(action.bid - instinctiveBid(me)) + Number(isSafe === (action.cannonball ?? false));
      }
      case 'play': {
        if (rated?.card !== action.card) return -Infinity;
        const willKeepIt = me.won < me.bid && chanceNow(round, me, rated) >= SAFE_WIN;
        return (action.loot ?? 0) * (willKeepIt ? 1 : -1);
      }
      case 'discard':
        return worthDiscarding(me, round.rate(action.card));
      case 'plank':
        return harmOfPlank(table, round, action.victim);
      case 'mark':
        // A card drawn blind spoils plans, so it is drawn from the rival with the most points.
        if (action.victim === null || action.victim === me.seat) return -Infinity;
        return handSize(table, action.victim) > 0 ? itemAt(table.totals, action.victim) : -Infinity;
      case 'choose-leader':
        // Whoever plays last knows most, so the lead goes to the left.
        return Number(action.leader === (me.seat + 1) % table.variant.seats);
      case 'wager':
        return expectedMiss(me, me.bid) < WAGER_MISS ? action.points : -action.points;
      case 'change-bid':
        return -Math.abs(action.bid - bidAfterHarry(me));
    }
  };
}

/** The Plank does most harm when it hands the trick to someone who has enough already. */
function harmOfPlank(table: Table, { players }: PlayoutRound, victim: Seat): number {
  const { winner } = readTrick(table, latestTrick({ ...table, tricks: tricksWithout(table, victim) }));
  const taker = players.find(({ seat }) => seat === winner);
  return taker ? Number(taker.won === taker.bid) - Number(taker.won < taker.bid) : 0;
}

function expectedMiss(me: Player, bid: number): number {
  const uncertainty = me.hand.reduce((total, rated) => total + rated.uncertainty, 0);
  return (bid - me.won - tricksExpected(me)) ** 2 + Math.max(0, uncertainty);
}
