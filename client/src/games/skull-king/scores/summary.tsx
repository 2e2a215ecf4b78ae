import type { SkullKingTypes } from '@three-skulls/shared/games/skull-king/types';
import type { ComponentChildren } from 'preact';
import type { TextContext } from '../../../kit';
import { t } from '../words';
import { ScoreTable } from './score-table';
import { RoundSheet, type ScoreBook } from './round-sheet';
import { ScoreChart } from './score-chart';

export function Summary({ view, names }: TextContext<SkullKingTypes>): ComponentChildren {
  return <ScoresSoFar variant={view.shared.variant} rounds={view.shared.history} names={names} />;
}

/** The chart, every round, and the last one itemised. There must have been at least one. */
export function ScoresSoFar(book: ScoreBook): ComponentChildren {
  return (
    <div class="stack king-summary">
      <h3>{t('sheet.chart')}</h3>
      <ScoreChart {...book} />
      <h3>{t('sheet.round', { round: book.rounds.length })}</h3>
      <RoundSheet {...book} />
      <h3>{t('sheet.scoreTable')}</h3>
      <ScoreTable {...book} />
    </div>
  );
}
