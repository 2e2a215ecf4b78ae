import type { Result, Seat } from '@three-skulls/shared/engine/game';
import { itemAt } from '@three-skulls/shared/engine/lists';
import { fieldOf } from '@three-skulls/shared/games/skull-tales/rules/field';
import { standings, type Standing } from '@three-skulls/shared/games/skull-tales/rules/standings';
import type { Battle, Figure } from '@three-skulls/shared/games/skull-tales/state';
import type { TalesContext } from '../feed';
import { t } from '../words';
import { aboutPlayer } from './naming';

/** What put the winner ahead of the runner-up. */
export function explainResult({ places }: Result, context: TalesContext): string {
  const { phase, scenario } = context.view.shared;
  const gang = aboutPlayer(places.indexOf(1), context);
  if (phase.kind === 'over' && phase.winner !== null && phase.ending !== 'rounds' && phase.ending !== 'no-pirates')
    return t(`text.result.${phase.ending}`, gang);

  const [first, second] = [standingOf(places.indexOf(1), context), standingOf(places.indexOf(2), context)];
  const measure = (['goals', 'points', 'standing'] as const).find((each) => first[each] !== second[each]);
  if (measure === undefined) return t('text.result.cheaper', gang);
  const reason = measure === 'points' && scenario === 2 ? 'pointsAfterGoals' : measure;
  return t(`text.result.${reason}`, { ...gang, most: first[measure], next: second[measure] });
}

export function describeScore(seat: Seat, _result: Result, context: TalesContext): string {
  const { phase, scenario } = context.view.shared;
  const { goals, points: count } = standingOf(seat, context);
  const points = t('panels.tally.points', { count });
  if (scenario === 2) return t('text.result.score.goals', { count: goals, points });
  const hasEscaped = phase.kind === 'over' && phase.ending === 'escape' && phase.winner === seat;
  return hasEscaped ? t('text.result.score.escaped', { points }) : points;
}

/** Whoever escaped is off the map, but was never defeated. Only they are out with a Goal in hand. */
export function hasSurvived({ status, goals }: Figure): boolean {
  return status === 'standing' || goals > 0;
}

export function describeSurvivors({ figures }: Battle, seat: Seat): string {
  const gang = figures.filter((figure) => figure.seat === seat);
  return t('text.result.survivors', { count: gang.filter(hasSurvived).length, all: gang.length });
}

function standingOf(seat: Seat, { options, view }: TalesContext): Standing {
  return itemAt(standings(fieldOf(options.pack, view.shared)), seat);
}
