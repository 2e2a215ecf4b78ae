import { itemAt } from '@three-skulls/shared/engine/lists';
import { standingOf } from '@three-skulls/shared/games/skull-king/standing';
import type { ComponentChildren } from 'preact';
import { formatNumber } from '../../../kit';
import { signed } from '../phrases';
import { t } from '../words';
import { Verdict, type ScoreBook } from './round-sheet';
import { runningTotals } from './running-totals';
import { SeatMark } from './seat-mark';

interface ScoreTableProps extends ScoreBook {
  /** What heads the row of the round at this index, if not just its number. */
  readonly heading?: (index: number) => ComponentChildren;
}

/** Every round so far, with a column for each player, as on a paper pad. */
export function ScoreTable({ variant, rounds, names, heading }: ScoreTableProps): ComponentChildren {
  const standing = standingOf(variant, rounds);
  const running = runningTotals(standing);
  return (
    <div class="king-paper">
      <div class="king-score-table-scroll" role="group" aria-label={t('sheet.scoreTable')} tabIndex={0}>
        <table class="king-score-table">
          <thead>
            <tr>
              <th scope="col">{t('sheet.roundColumn')}</th>
              {names.map((name, seat) => (
                <th key={seat} scope="col">
                  <SeatMark seat={seat} /> <bdi>{name}</bdi>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {standing.scores.map((scores, index) => (
              <tr key={index}>
                <th scope="row">{heading ? heading(index) : index + 1}</th>
                {scores.map(({ exact, points }, seat) => {
                  const { bid, tricks } = itemAt(itemAt(rounds, index).lines, seat);
                  return (
                    <td key={seat}>
                      <small>
                        <span aria-hidden="true">{`${tricks}/${bid}`}</span>
                        <span class="visually-hidden">{t('sheet.wonOfBid', { tricks, bid })}</span>
                        <Verdict exact={exact} />
                        <span class={points < 0 ? 'loss' : 'gain'}>{signed(points)}</span>
                      </small>{' '}
                      <b>{formatNumber(itemAt(itemAt(running, seat), index + 1))}</b>
                    </td>
                  );
                })}
              </tr>
            ))}
          </tbody>
          <tfoot>
            <tr>
              <th scope="row">{t('sheet.total')}</th>
              {standing.totals.map((total, seat) => (
                <td key={seat}>{formatNumber(total)}</td>
              ))}
            </tr>
          </tfoot>
        </table>
      </div>
      <p class="king-score-table-key">{t('sheet.scoreTableKey')}</p>
    </div>
  );
}
