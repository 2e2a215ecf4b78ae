import type { LeagueRow, Race } from '@three-skulls/shared/engine/league';
import { itemAt, range } from '@three-skulls/shared/engine/lists';
import type { ComponentChildren } from 'preact';
import { seatStyle } from '../../../ui/art/palette';
import { formatNumber } from '../../../ui/text/format';
import { t } from '../words';

const MAX_GAPS = 5;

/** Places are percentages, so the chart fits any width while its words and marks keep their size. */
interface Scale {
  readonly x: (matches: number) => number;
  readonly y: (points: number) => number;
}

interface RaceChartProps {
  readonly race: Race;
  readonly rows: readonly LeagueRow[];
}

/** The leaders' points, match by match. Each line has an emblem too, to be followed without its colour. */
export function RaceChart({ race, rows }: RaceChartProps): ComponentChildren {
  const played = Math.max(...race.matches);
  const levels = roundNumbersTo(Math.max(1, ...race.points.flat()));
  const top = Math.max(...levels);
  const scale: Scale = { x: (matches) => (100 * matches) / played, y: (points) => 100 - (100 * points) / top };
  const racers = range(race.points.length);

  return (
    <section class="panel stack race">
      <h3>{t('standings.race.title')}</h3>
      <svg class="race-plot" role="img" aria-label={t('standings.race.words')}>
        <Axes levels={levels} stops={roundNumbersTo(played).filter((stop) => stop <= played)} scale={scale} />
        {racers.toReversed().map((row) => (
          <Course key={row} row={row} matches={race.matches} points={itemAt(race.points, row)} scale={scale} />
        ))}
      </svg>
      <p class="soft race-axis">{t('standings.race.matches')}</p>
      <ul class="plain-list race-key">
        {racers.map((row) => (
          <li key={row}>
            <svg viewBox="0 0 24 24" aria-hidden="true">
              <path d={seatStyle(row).emblem} fill={seatStyle(row).light} />
            </svg>
            <bdi>{itemAt(rows, row).name}</bdi>
          </li>
        ))}
      </ul>
    </section>
  );
}

/** From 0 to the first that reaches `most`, in steps of 1, 2 or 5 times a power of ten. */
function roundNumbersTo(most: number): number[] {
  const power = 10 ** Math.max(0, Math.floor(Math.log10(most / MAX_GAPS)));
  const step = power * ([1, 2, 5].find((times) => most <= MAX_GAPS * times * power) ?? 10);
  return range(Math.ceil(most / step) + 1).map((index) => index * step);
}

interface AxesProps {
  readonly levels: readonly number[];
  readonly stops: readonly number[];
  readonly scale: Scale;
}

function Axes({ levels, stops, scale: { x, y } }: AxesProps): ComponentChildren {
  return (
    <g class="race-axes">
      {levels.map((points) => (
        <g key={points}>
          <line x1="0" x2="100%" y1={`${y(points)}%`} y2={`${y(points)}%`} />
          <text x="-8" y={`${y(points)}%`} dy="0.3em" text-anchor="end">
            {formatNumber(points)}
          </text>
        </g>
      ))}
      {stops.map((matches) => (
        <text key={`after-${matches}`} x={`${x(matches)}%`} y="100%" dy="1.4em" text-anchor="middle">
          {formatNumber(matches)}
        </text>
      ))}
    </g>
  );
}

interface CourseProps {
  readonly row: number;
  readonly matches: readonly number[];
  readonly points: readonly number[];
  readonly scale: Scale;
}

function Course({ row, matches, points, scale: { x, y } }: CourseProps): ComponentChildren {
  const { light, emblem } = seatStyle(row);
  return (
    <g class="race-course" style={{ color: light }}>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none">
        <polyline points={points.map((total, stop) => `${x(itemAt(matches, stop))},${y(total)}`).join(' ')} />
      </svg>
      <svg x="100%" y={`${y(Math.max(...points))}%`}>
        <path d={emblem} transform="scale(0.8) translate(-12 -12)" />
      </svg>
    </g>
  );
}
