import type { Seat } from '@three-skulls/shared/engine/game';
import { itemAt, range } from '@three-skulls/shared/engine/lists';
import { standingOf } from '@three-skulls/shared/games/skull-king/standing';
import type { ComponentChildren } from 'preact';
import { formatNumber, seatStyle } from '../../../kit';
import { t } from '../words';
import type { ScoreBook } from './round-sheet';
import { gridLines, runningTotals } from './running-totals';
import { SeatMark } from './seat-mark';

/** Places are percentages, so the chart fits any width while its words and marks keep their size. */
interface Scale {
  readonly x: (round: number) => string;
  readonly y: (points: number) => string;
}

export function ScoreChart({ variant, rounds, names }: ScoreBook): ComponentChildren {
  const standing = standingOf(variant, rounds);
  const played = standing.scores.length;
  const running = runningTotals(standing);
  const grid = gridLines(running.flat());
  const [bottom, top] = [Math.min(...grid), Math.max(...grid)];
  const scale: Scale = {
    x: (round) => `${(100 * round) / played}%`,
    y: (points) => `${(100 * (top - points)) / (top - bottom)}%`,
  };
  const order = range(variant.seats).toSorted(
    (one, other) => itemAt(standing.places, one) - itemAt(standing.places, other),
  );
  const bidsMade = (seat: Seat): number => standing.scores.filter((round) => itemAt(round, seat).exact).length;

  return (
    <figure class="king-chart">
      <svg class="plot" role="img" aria-label={t('sheet.chartWords')}>
        {grid.map((points) => (
          <g key={points} class={points === 0 ? 'grid zero' : 'grid'}>
            <line x1="0" x2="100%" y1={scale.y(points)} y2={scale.y(points)} />
            <text x="-8" y={scale.y(points)} dy="0.3em" text-anchor="end">
              {formatNumber(points)}
            </text>
          </g>
        ))}
        {range(played).map((index) => (
          <text key={index} x={scale.x(index + 1)} y="100%" dy="1.5em" text-anchor="middle">
            {index + 1}
          </text>
        ))}
        {order.toReversed().map((seat) => (
          <ScoreLine key={seat} seat={seat} totals={itemAt(running, seat)} scale={scale} />
        ))}
      </svg>
      <ul class="plain-list">
        {order.map((seat) => (
          <li key={seat}>
            <SeatMark seat={seat} /> <bdi>{names[seat]}</bdi>{' '}
            <small class="soft">{t('sheet.bidsMade', { made: bidsMade(seat), rounds: played })}</small>
          </li>
        ))}
      </ul>
    </figure>
  );
}

interface ScoreLineProps {
  readonly seat: Seat;
  readonly totals: readonly number[];
  readonly scale: Scale;
}

/** One seat's line, marked at every round with the seat's emblem so that it can be followed without its colour. */
function ScoreLine({ seat, totals, scale: { x, y } }: ScoreLineProps): ComponentChildren {
  const { light, emblem } = seatStyle(seat);
  const afterRounds = totals.slice(1);
  return (
    <g class="course" style={{ color: light }}>
      {afterRounds.map((total, index) => (
        <line key={index} x1={x(index)} y1={y(itemAt(totals, index))} x2={x(index + 1)} y2={y(total)} />
      ))}
      {afterRounds.map((total, index) => (
        <svg key={`mark-${index}`} x={x(index + 1)} y={y(total)}>
          <path d={emblem} transform={`scale(${index === afterRounds.length - 1 ? 0.9 : 0.55}) translate(-12 -12)`} />
        </svg>
      ))}
    </g>
  );
}
