import type { Seat } from '@three-skulls/shared/engine/game';
import { itemAt } from '@three-skulls/shared/engine/lists';
import { ALLIANCE_POINTS } from '@three-skulls/shared/games/skull-king/scoring';
import {
  firerOfVolley,
  handSize,
  isGraybeard,
  markedSeat,
  openerOf,
  spoilsOf,
} from '@three-skulls/shared/games/skull-king/table';
import { bonusPoints } from '@three-skulls/shared/games/skull-king/trick';
import { formatNumber } from '../../../kit';
import { signed } from '../phrases';
import { about, captionOf } from '../text/naming';
import type { ScreenState } from './screen-state';
import { t } from '../words';

/** Something that a seat has at stake this round. */
export interface Token {
  readonly kind: 'leader' | 'cannonball' | 'wager' | 'ally' | 'bonus' | 'marked' | 'volley';
  readonly text?: string;
  readonly meaning: string;
}

/** How a seat stands: its tricks against its bid, and its score. */
export interface Tally {
  readonly state: 'bidding' | 'sealed' | 'short' | 'exact' | 'over';
  readonly text: string;
  /** `null` for Graybeard, who keeps no score. */
  readonly total: number | null;
  readonly tokens: readonly Token[];
  /** The tricks, bid and score in words. */
  readonly standing: string;
  /** The same, and the tokens too. */
  readonly summary: string;
}

type Count = Pick<Tally, 'state' | 'text' | 'summary'>;

export function tallyOf(seat: Seat, state: ScreenState): Tally {
  const { table } = state.display;
  if (isGraybeard(table.variant, seat)) {
    const text = t('table.tally.ghostWon', { won: itemAt(table.won, seat) });
    const standing = t('table.tally.ghost', { won: itemAt(table.won, seat) });
    return { state: 'short', text, total: null, tokens: [], standing, summary: standing };
  }
  const count = countOf(seat, state);
  const total = itemAt(table.totals, seat);
  const tokens = tokensOf(seat, state);
  const score = t('table.tally.standing', { total: formatNumber(total), count: handSize(table, seat) });
  const standing = `${count.summary} ${score}`;
  const summary = [standing, ...tokens.map(({ meaning }) => meaning)].join(' ');
  return { ...count, total, tokens, standing, summary };
}

function countOf(seat: Seat, { display: { table }, own }: ScreenState): Count {
  const [bid, won] = [table.bids?.[seat], itemAt(table.won, seat)];
  if (bid !== undefined) {
    const state = won < bid ? 'short' : won === bid ? 'exact' : 'over';
    return { state, text: `${won}/${bid}`, summary: t('table.tally.wonOfBid', { won, bid }) };
  }
  if (table.phase.name === 'bidding' && !table.phase.hasBid[seat]) {
    return { state: 'bidding', text: t('table.tally.thinking'), summary: t('table.tally.notBid') };
  }
  const sealed = own?.seat === seat ? own.sealed : null;
  if (sealed === null) return { state: 'sealed', text: t('table.tally.ready'), summary: t('table.tally.hasBid') };
  return {
    state: 'sealed',
    text: t('table.move.bid', { bid: sealed.bid }),
    summary: t('table.tally.sealed', { bid: sealed.bid }),
  };
}

function tokensOf(seat: Seat, state: ScreenState): Token[] {
  const { table } = state.display;
  const { bonuses, alliances } = spoilsOf(table);
  const bonus = bonusPoints(itemAt(bonuses, seat), table.variant.edition);
  const wager = table.wager?.seat === seat ? table.wager.points : 0;
  const allies = new Set(alliances.filter((pair) => pair.includes(seat)).flat());
  allies.delete(seat);

  const tokens: Token[] = [];
  if (table.bids === null && openerOf(table) === seat)
    tokens.push({ kind: 'leader', meaning: t('table.token.leader') });
  if (table.cannonballs.includes(seat)) tokens.push({ kind: 'cannonball', meaning: t('table.token.cannonball') });
  if (markedSeat(table) === seat) tokens.push({ kind: 'marked', meaning: t('table.token.marked') });
  if (firerOfVolley(table) === seat) tokens.push({ kind: 'volley', meaning: t('table.token.volley') });
  if (bonus !== 0)
    tokens.push({
      kind: 'bonus',
      text: signed(bonus),
      meaning: t('table.token.bonus', { points: formatNumber(bonus) }),
    });
  if (wager > 0)
    tokens.push({ kind: 'wager', text: String(wager), meaning: t('table.token.wager', { points: wager }) });
  for (const ally of allies) {
    const meaning = t('table.token.ally', { ...about(ally, state), points: ALLIANCE_POINTS });
    tokens.push({ kind: 'ally', text: captionOf(ally, state), meaning });
  }
  return tokens;
}
