import { itemAt, range, sum } from '@three-skulls/shared/engine/lists';
import type { SeatRound, Round, Score } from '@three-skulls/shared/games/skull-king/scoring';
import { standingOf } from '@three-skulls/shared/games/skull-king/standing';
import type { Variant } from '@three-skulls/shared/games/skull-king/variant';
import type { ComponentChildren } from 'preact';
import { formatNumber, formatList } from '../../../kit';
import { extraName, signed } from '../phrases';
import { t } from '../words';
import { SeatMark } from './seat-mark';

export interface ScoreBook {
  readonly variant: Variant;
  readonly rounds: readonly Round[];
  readonly names: readonly string[];
}

/** The last of the rounds, itemised, with the leader on top. */
export function RoundSheet({ variant, rounds, names }: ScoreBook): ComponentChildren {
  const { scores, totals, places, tied } = standingOf(variant, rounds);
  const last = scores.length - 1;
  const order = range(variant.seats).toSorted((one, other) => itemAt(places, one) - itemAt(places, other));
  return (
    <div class="king-paper">
      <table class="king-sheet" aria-label={t('sheet.round', { round: scores.length })}>
        <thead>
          <tr>
            {(['player', 'bid', 'won', 'points', 'total'] as const).map((column) => (
              <th key={column} scope="col">
                {t(`sheet.${column}`)}
              </th>
            ))}
          </tr>
        </thead>
        {order.map((seat) => {
          const line = itemAt(itemAt(rounds, last).lines, seat);
          const score = itemAt(itemAt(scores, last), seat);
          return (
            <tbody key={seat}>
              <tr>
                <th scope="row">
                  <SeatMark seat={seat} /> <bdi>{names[seat]}</bdi>
                </th>
                <td>{line.bid}</td>
                <td>
                  {line.tricks} <Verdict exact={score.exact} />
                </td>
                <td class={score.points < 0 ? 'loss' : 'gain'}>{signed(score.points)}</td>
                <td class="total">{formatNumber(itemAt(totals, seat))}</td>
              </tr>
              <Breakdown line={line} score={score} />
            </tbody>
          );
        })}
      </table>
      {tied.length > 0 && (
        <p class="king-tie">{t('sheet.tied', { names: formatList(tied.map((seat) => itemAt(names, seat))) })}</p>
      )}
    </div>
  );
}

export function Verdict({ exact }: { readonly exact: boolean }): ComponentChildren {
  return (
    <svg
      class={`king-verdict ${exact ? 'gain' : 'loss'}`}
      viewBox="0 0 12 12"
      role="img"
      aria-label={t(exact ? 'sheet.made' : 'sheet.missed')}
    >
      <path d={exact ? 'M1.5 6.5l3 3l6-7' : 'M2.5 2.5l7 7M9.5 2.5l-7 7'} />
    </svg>
  );
}

/** Where the points came from, when it was more than a plain bid. */
function Breakdown({ line, score }: { readonly line: SeatRound; readonly score: Score }): ComponentChildren {
  if (score.extras.length === 0 && !line.cannonball) return null;
  const kinds = [...new Set(score.extras.map(({ kind }) => kind))];
  return (
    <tr class="breakdown">
      <td colSpan={5}>
        <span>{`${t(line.cannonball ? 'sheet.forCannonball' : 'sheet.forBid')} ${signed(score.bidPoints)}`}</span>
        {kinds.map((kind) => {
          const alike = score.extras.filter((extra) => extra.kind === kind);
          const name = extraName(kind, alike.length);
          const points = sum(alike.map((extra) => extra.points));
          const worth = sum(alike.map((extra) => extra.worth));
          return (
            <span key={kind} class={points === 0 ? 'lost' : 'paid'}>
              {points === 0 ? t('sheet.lost', { name, worth }) : `${name} ${signed(points)}`}
            </span>
          );
        })}
      </td>
    </tr>
  );
}
