import { sum } from '@three-skulls/shared/engine/lists';
import type { Standing } from '@three-skulls/shared/engine/standings';
import type { ComponentChildren } from 'preact';
import './charts.css';
import { formatSeries } from '../../ui/text/format';
import { shownName } from '../../ui/text/names';
import { t } from './words';

const BANDS = ['first', 'second', 'third', 'lower'] as const;

/** A bar for each competitor, divided by how often they finished in each place. */
export function PlacesChart({ standings }: { readonly standings: readonly Standing[] }): ComponentChildren {
  return (
    <section class="panel stack">
      <h3>{t('standings.places.title')}</h3>
      <div class="places-key" aria-hidden="true">
        {BANDS.map((band) => (
          <span key={band}>
            <span data-band={band} /> {t(`standings.places.${band}`)}
          </span>
        ))}
      </div>
      <dl class="places-chart">
        {standings.map(({ name, bot, places }, index) => (
          <div key={index}>
            <dt>
              <bdi>{shownName({ name, bot })}</bdi>
            </dt>
            <dd>
              <PlacesBar places={places} />
            </dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

function PlacesBar({ places }: Pick<Standing, 'places'>): ComponentChildren {
  const bands = BANDS.map((band, index) => {
    return { band, count: band === 'lower' ? sum(places.slice(index)) : (places[index] ?? 0) };
  }).filter(({ count }) => count > 0);
  const words = formatSeries(
    bands.map(({ band, count }) => t('standings.places.times', { place: t(`standings.places.${band}`), count })),
  );
  return (
    <div class="places-bar" role="img" aria-label={words} title={words}>
      {bands.map(({ band, count }) => (
        <span key={band} data-band={band} style={{ flexGrow: count }}>
          {count}
        </span>
      ))}
    </div>
  );
}
