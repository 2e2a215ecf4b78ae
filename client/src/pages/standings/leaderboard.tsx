import type { Standing } from '@three-skulls/shared/engine/standings';
import type { ComponentChildren } from 'preact';
import { Portrait } from '../../ui/portrait';
import { BotTag } from './past-match';
import { cssPercent } from '../../ui/text/format';
import './leaderboard.css';
import type { Measure } from './measures';
import { shownName } from '../../ui/text/names';
import { t } from './words';

interface LeaderboardProps {
  /** The id of the heading that names it. */
  readonly labelledBy: string;
  /** In order. */
  readonly standings: readonly Standing[];
  readonly measures: readonly Measure[];
  readonly rankedBy: Measure['name'];
  readonly onRankBy: (name: Measure['name']) => void;
}

export function Leaderboard(props: LeaderboardProps): ComponentChildren {
  const { labelledBy, standings, measures, rankedBy, onRankBy } = props;
  return (
    <table class="leaderboard" aria-labelledby={labelledBy}>
      <thead>
        <tr>
          <th scope="col" class="leaderboard-rank">
            <span class="visually-hidden">{t('standings.standings.rank')}</span>
          </th>
          <th scope="col" class="leaderboard-player">
            {t('standings.standings.player')}
          </th>
          {measures.map(({ name }) => (
            <th key={name} scope="col" aria-sort={name === rankedBy ? bestFirst(name) : undefined}>
              <button type="button" onClick={() => onRankBy(name)}>
                {t(`standings.measure.${name}`)}
              </button>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {standings.map((standing, index) => (
          <tr key={index}>
            <td class="leaderboard-rank">
              <span class="medal" data-place={standing.rank}>
                {standing.rank}
              </span>
            </td>
            <th scope="row">
              <Competitor standing={standing} />
            </th>
            {measures.map((measure) => (
              <Gauge key={measure.name} measure={measure} standing={standing} leading={measure.name === rankedBy} />
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function bestFirst(name: Measure['name']): 'ascending' | 'descending' {
  return name === 'place' ? 'ascending' : 'descending';
}

function Competitor({ standing }: { readonly standing: Standing }): ComponentChildren {
  const { look, bot, played, wins, sharedWins, standIns } = standing;
  const facts = [
    t('standings.standings.played', { count: played }),
    t(sharedWins > 0 ? 'standings.standings.wonShared' : 'standings.standings.won', {
      count: wins,
      shared: sharedWins,
    }),
    ...(standIns > 0 ? [t('standings.standings.standIns', { count: standIns })] : []),
  ];
  return (
    <div class="competitor">
      <Portrait look={look} />
      <div>
        <bdi>{shownName(standing)}</bdi> <BotTag level={bot} /> <small>{facts.join(' · ')}</small>
      </div>
    </div>
  );
}

interface GaugeProps {
  readonly measure: Measure;
  readonly standing: Standing;
  readonly leading: boolean;
}

function Gauge({ measure, standing, leading }: GaugeProps): ComponentChildren {
  const [from, to] = measure.span(standing);
  return (
    <td class="gauge" data-leading={leading} data-negative={measure.name === 'score' && measure.merit(standing) < 0}>
      {measure.text(standing)}
      <div class="gauge-track">
        <div style={{ marginLeft: cssPercent(from), width: cssPercent(to - from) }} />
      </div>
    </td>
  );
}
