import { itemAt, placesBy } from '@three-skulls/shared/engine/lists';
import type { Standing } from '@three-skulls/shared/engine/standings';
import { formatNumber, formatPercent } from '../../ui/text/format';

/** A stretch of a bar, from 0 at its left end to 1 at its right. */
export type Span = readonly [from: number, to: number];

/** One way to rank a table's people. */
export interface Measure {
  readonly name: 'wins' | 'score' | 'podium' | 'place';
  /** The higher the better. */
  merit(standing: Standing): number;
  text(standing: Standing): string;
  span(standing: Standing): Span;
}

/** The measures that a game has, with bars scaled to these competitors. */
export function measuresFor(standings: readonly Standing[]): Measure[] {
  const hasScores = standings.some(({ meanScore }) => meanScore !== null);
  // Where nobody has come lower than third, the podium rate tells nobody apart.
  const missesPodium = standings.some(({ podiumShare }) => podiumShare < 1);
  return [
    shareMeasure('wins', ({ winShare }) => winShare),
    ...(hasScores ? [scoreMeasure(standings)] : []),
    ...(missesPodium ? [shareMeasure('podium', ({ podiumShare }) => podiumShare)] : []),
    placeMeasure(standings),
  ];
}

/** By wins the server's ranks stand, since it has broken ties with the other measures. */
export function rankBy(measure: Measure, standings: readonly Standing[]): readonly Standing[] {
  if (measure.name === 'wins') return standings;
  const ranks = placesBy(standings.map((standing) => [measure.merit(standing)]));
  return standings
    .map((standing, index) => ({ ...standing, rank: itemAt(ranks, index) }))
    .sort((one, other) => one.rank - other.rank);
}

function shareMeasure(name: Measure['name'], share: (standing: Standing) => number): Measure {
  return {
    name,
    merit: share,
    text: (standing) => formatPercent(share(standing)),
    span: (standing) => [0, share(standing)],
  };
}

/** Bars start from zero, wherever that falls, so a negative score points left. */
function scoreMeasure(standings: readonly Standing[]): Measure {
  const merit = ({ meanScore }: Standing): number => meanScore ?? 0;
  const lowest = Math.min(0, ...standings.map(merit));
  const width = Math.max(0, ...standings.map(merit)) - lowest || 1;
  const along = (score: number): number => (score - lowest) / width;
  return {
    name: 'score',
    merit,
    text: (standing) => formatNumber(merit(standing), 1),
    span: (standing) => [along(Math.min(0, merit(standing))), along(Math.max(0, merit(standing)))],
  };
}

function placeMeasure(standings: readonly Standing[]): Measure {
  const lastPlace = Math.max(...standings.map(({ places }) => places.length));
  return {
    name: 'place',
    merit: ({ meanPlace }) => -meanPlace,
    text: ({ meanPlace }) => formatNumber(meanPlace, 2),
    span: ({ meanPlace }) => [0, (lastPlace + 1 - meanPlace) / lastPlace],
  };
}
