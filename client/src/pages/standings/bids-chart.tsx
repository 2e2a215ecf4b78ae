import { range, sum } from '@three-skulls/shared/engine/lists';
import type { BidCount, Standing } from '@three-skulls/shared/engine/standings';
import type { ComponentChildren } from 'preact';
import { useId } from 'preact/hooks';
import './charts.css';
import { formatNumber } from '../../ui/text/format';
import { t } from '../words';

/** Shades from the deep to gold. */
const SHADES = 5;

/** A heat map of exact bids. A game without bids has none. */
export function BidsChart({ standings }: { readonly standings: readonly Standing[] }): ComponentChildren {
  const titleId = useId();
  const bidders = standings.filter(({ bidsByRound }) => bidsByRound.length > 0);
  if (bidders.length === 0) return null;
  const rounds = range(Math.max(...bidders.map(({ bidsByRound }) => bidsByRound.length)));

  return (
    <section class="panel stack">
      <h3 id={titleId}>{t('standings.bids.title')}</h3>
      <p class="soft records-note">{t('standings.bids.note')}</p>
      <div class="bids-chart" role="group" aria-labelledby={titleId} tabIndex={0}>
        <table aria-labelledby={titleId}>
          <thead>
            <tr>
              <th scope="col">{t('standings.bids.round')}</th>
              {rounds.map((round) => (
                <th key={round} scope="col">
                  {round + 1}
                </th>
              ))}
              <th scope="col">{t('standings.bids.all')}</th>
            </tr>
          </thead>
          <tbody>
            {bidders.map(({ name, bidsByRound }, index) => (
              <tr key={index}>
                <th scope="row">
                  <bdi>{name}</bdi>
                </th>
                {rounds.map((round) => (
                  <Square key={round} count={bidsByRound[round]} />
                ))}
                <Square count={totalOf(bidsByRound)} />
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </section>
  );
}

function totalOf(counts: readonly BidCount[]): BidCount {
  return { made: sum(counts.map(({ made }) => made)), bids: sum(counts.map(({ bids }) => bids)) };
}

function Square({ count }: { readonly count: BidCount | undefined }): ComponentChildren {
  if (count === undefined) {
    return (
      <td>
        <span class="visually-hidden">{t('standings.bids.none')}</span>
      </td>
    );
  }
  const share = count.made / count.bids;
  return (
    <td data-shade={Math.min(SHADES - 1, Math.floor(share * SHADES))} title={t('standings.bids.made', { ...count })}>
      {formatNumber(100 * share)}
    </td>
  );
}
