import type { League } from '@three-skulls/shared/protocol/records';
import crown from 'glyph:crown';
import type { ComponentChildren } from 'preact';
import { Icon } from '../../../ui/button';
import { Portrait } from '../../../ui/portrait';
import { titleOf } from '../../parts/game-info';
import { formatPoints, seasonName } from './season-text';
import { t } from '../words';

/** The winners of the seasons that have ended, the latest first. */
export function Champions({ seasons, game }: Pick<League, 'seasons' | 'game'>): ComponentChildren {
  const titles = seasons.flatMap((season) => season.champions.map((champion) => ({ season, champion })));
  if (titles.length === 0) return null;
  const title = game === null ? t('standings.champions.title') : t('standings.champions.of', { game: titleOf(game) });
  return (
    <section class="panel stack">
      <h3>{title}</h3>
      <ul class="plain-list champions" aria-label={title}>
        {titles.map(({ season, champion }, index) => (
          <li key={index}>
            <Icon glyph={crown} />
            <Portrait look={champion.look} />
            <bdi class="champion-name">{champion.name}</bdi> <bdi>{seasonName(season)}</bdi>{' '}
            <small class="soft">{t('standings.champions.points', { points: formatPoints(champion.points) })}</small>
          </li>
        ))}
      </ul>
    </section>
  );
}
