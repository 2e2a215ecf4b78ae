import { bestAmong, costliestAmong } from '@three-skulls/shared/engine/findings';
import type { Seat } from '@three-skulls/shared/engine/game';
import { itemAt, range } from '@three-skulls/shared/engine/lists';
import type { ComponentChildren } from 'preact';
import { seatStyle } from '../../../ui/art/palette';
import { formatPercent } from '../../../ui/text/format';
import { chaptersOf } from '../../records/timeline';
import { useMemo } from 'preact/hooks';
import type { ChartPoint } from './analysis';
import './chances-chart.css';
import type { ReviewProps } from './review-props';
import { shownName } from '../../../ui/text/names';
import { t } from './words';

/** Each seat's chance to win, step by step. It is drawn under a bare slider, which scrubs the replay. */
export function ChancesChart({ replay, coach, player, analysis, seat }: ReviewProps): ComponentChildren {
  const names = replay.record.players.map(shownName);
  const [points, step] = [analysis.chart.value, player.step.value];
  const chapters = useMemo(() => chaptersOf(replay).slice(1), [replay]);
  const { decisions } = analysis.reviewOf(seat).value;
  const best = bestAmong(decisions, coach.measure);
  const pins = [
    ...costliestAmong(decisions, coach.measure).map((decision, index) => ({ at: decision.step, rank: index + 1 })),
    ...(best ? [{ at: best.step, rank: null }] : []),
  ];

  const across = (at: number): number => (100 * at) / Math.max(1, player.lastStep);
  const chanceAt = (at: number, of: Seat): number | undefined => pointAt(points, at)?.chances[of];
  const lineOf = (of: Seat): string =>
    points.map(({ step: at, chances }) => `${across(at)},${100 - 100 * itemAt(chances, of)}`).join(' ');
  const shownChance = (of: Seat): string => formatPercent(chanceAt(step, of) ?? 1 / names.length);

  return (
    <section class="chances" aria-label={t('chart.title')} aria-busy={points.at(-1)?.step !== player.lastStep}>
      <div class="chances-plot" style={{ '--seat': seatStyle(seat).light }}>
        <span class="chances-title" aria-hidden="true">
          {t('chart.title')}
        </span>
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <path
            class="chances-grid"
            d={`M0 50H100${chapters.map(({ step: at }) => `M${across(at)} 0V100`).join('')}`}
          />
          <polygon class="chances-area" points={`0,100 ${lineOf(seat)} ${across(points.at(-1)?.step ?? 0)},100`} />
          {range(names.length)
            .filter((other) => other !== seat)
            .map((other) => (
              <polyline key={other} points={lineOf(other)} stroke={seatStyle(other).light} />
            ))}
          <polyline class="chances-own" points={lineOf(seat)} />
        </svg>
        <span class="chances-now" style={{ left: `${across(step)}%` }} />
        {pins.toReversed().map(({ at, rank }) => {
          const chance = chanceAt(at, seat);
          const place = { left: `${across(at)}%`, bottom: `${100 * (chance ?? 0)}%` };
          return chance !== undefined && <Pin key={at} rank={rank} style={place} />;
        })}
        <input
          type="range"
          min={0}
          max={player.lastStep}
          value={step}
          aria-label={t('chart.title')}
          aria-valuetext={t('chart.value', { step, name: itemAt(names, seat), chance: shownChance(seat) })}
          onInput={(event) => player.seek(event.currentTarget.valueAsNumber)}
        />
      </div>
      <ul class="plain-list chances-key">
        {names.map((name, of) => (
          <li key={of} data-own={of === seat}>
            <svg viewBox="0 0 24 24" aria-hidden="true">
              <path d={seatStyle(of).emblem} fill={seatStyle(of).light} fill-rule="evenodd" />
            </svg>
            <bdi>{name}</bdi>
            <b>{chanceAt(step, of) !== undefined && shownChance(of)}</b>
          </li>
        ))}
      </ul>
    </section>
  );
}

/** `undefined` where the chart has not got to yet. */
function pointAt(points: readonly ChartPoint[], step: number): ChartPoint | undefined {
  return step > (points.at(-1)?.step ?? -1) ? undefined : points.findLast((point) => point.step <= step);
}

interface PinProps {
  /** A costly choice's place among them, or `null` for the best choice. */
  readonly rank: number | null;
  readonly style?: Readonly<Record<string, string>>;
}

/** Ties a finding to its place on the chart. */
export function Pin({ rank, style }: PinProps): ComponentChildren {
  return (
    <span class={rank === null ? 'review-pin good' : 'review-pin'} style={style} aria-hidden="true">
      {rank ?? '!'}
    </span>
  );
}
