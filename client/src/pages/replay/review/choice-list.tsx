import type { Choice } from '@three-skulls/shared/engine/bots';
import { sameJson } from '@three-skulls/shared/engine/json';
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import type { Coach, TextContext } from '../../../kit/contract';
import { Button } from '../../../ui/button';
import { cssPercent } from '../../../ui/text/format';
import { formatValue, isAsGood } from '../../match/hint/wording';
import { t } from './words';

const SHOWN_AT_FIRST = 6;
/** The worst choice still has a bar to be seen. */
const SHORTEST_BAR = 0.06;

interface ListProps {
  readonly coach: Coach;
  readonly context: TextContext;
  /** The best first. */
  readonly choices: readonly Choice[];
  readonly played: unknown;
  /** The one that was pressed, to be found on the table. */
  readonly pointed: Choice | null;
  readonly onPoint: (choice: Choice | null) => void;
}

export function ChoiceList({ coach, context, choices, played, pointed, onPoint }: ListProps): ComponentChildren {
  const [showsAll, setShowsAll] = useState(false);
  const { measure } = coach;
  const shown = choices.filter(({ action }, index) => showsAll || index < SHOWN_AT_FIRST || sameJson(action, played));
  const values = choices.map(({ value }) => value);
  const [least, most] = [Math.min(0, ...values), Math.max(...values)];
  const barOf = (value: number): string => cssPercent(Math.max(SHORTEST_BAR, (value - least) / (most - least || 1)));
  const count = choices.length - shown.length;

  return (
    <section class="choice-list" aria-label={t(`move.measure.${measure}`)}>
      <p class="soft review-note" aria-hidden="true">
        {t(`move.measure.${measure}`)}
      </p>
      {shown.map((choice) => (
        <button
          key={JSON.stringify(choice.action)}
          type="button"
          aria-pressed={choice === pointed}
          data-good={isAsGood(choice, measure)}
          style={{ '--share': barOf(choice.value) }}
          onClick={() => onPoint(choice === pointed ? null : choice)}
        >
          <span>{coach.name(choice.action, context)}</span>{' '}
          {sameJson(choice.action, played) && <span class="tag">{t('move.played')}</span>}{' '}
          <b>{formatValue(choice.value, measure)}</b>
        </button>
      ))}
      {count > 0 && <Button look="quiet" label={t('move.all', { count })} onClick={() => setShowsAll(true)} />}
      {choices.filter((choice) => isAsGood(choice, measure)).length > 1 && (
        <p class="soft review-note">{t('move.equal')}</p>
      )}
    </section>
  );
}
