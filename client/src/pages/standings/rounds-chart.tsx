import { range } from '@three-skulls/shared/engine/lists';
import { countsOf, totalOf, type RoundCount, type Standing } from '@three-skulls/shared/engine/standings';
import type { ComponentChildren } from 'preact';
import { useId } from 'preact/hooks';
import './charts.css';
import type { MeasureListing } from '../../kit/contract';
import { formatNumber } from '../../ui/text/format';
import { shownName } from '../../ui/text/names';
import { t } from './words';

/** Shades from the deep to gold. */
const SHADES = 5;

interface RoundsChartProps {
  readonly measure: MeasureListing;
  readonly standings: readonly Standing[];
}

/** A heat map of how often each competitor made one of the game's measures, round by round. */
export function RoundsChart({ measure, standings }: RoundsChartProps): ComponentChildren {
  const titleId = useId();
  const rows = standings
    .map((one) => ({ name: shownName(one), counts: countsOf(one, measure) }))
    .filter(({ counts }) => counts.length > 0);
  if (rows.length === 0) return null;
  const rounds = range(Math.max(...rows.map(({ counts }) => counts.length)));

  return (
    <section class="panel stack">
      <h3 id={titleId}>{measure.title()}</h3>
      <p class="soft records-note">{measure.note()}</p>
      <div class="rounds-chart" role="group" aria-labelledby={titleId} tabIndex={0}>
        <table aria-labelledby={titleId}>
          <thead>
            <tr>
              <th scope="col">{t('standings.rounds.round')}</th>
              {rounds.map((round) => (
                <th key={round} scope="col">
                  {round + 1}
                </th>
              ))}
              <th scope="col">{t('standings.rounds.all')}</th>
            </tr>
          </thead>
          <tbody>
            {rows.map(({ name, counts }, index) => (
              <tr key={index}>
                <th scope="row">
                  <bdi>{name}</bdi>
                </th>
                {rounds.map((round) => (
                  <Square key={round} count={counts[round]} />
                ))}
                <Square count={totalOf(counts)} />
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </section>
  );
}

function Square({ count }: { readonly count: RoundCount | undefined }): ComponentChildren {
  if (count === undefined) {
    return (
      <td>
        <span class="visually-hidden">{t('standings.rounds.none')}</span>
      </td>
    );
  }
  const share = count.made / count.tries;
  return (
    <td data-shade={Math.min(SHADES - 1, Math.floor(share * SHADES))} title={t('standings.rounds.made', { ...count })}>
      {formatNumber(100 * share)}
    </td>
  );
}
