import { sameJson } from '@three-skulls/shared/engine/json';
import type { JSX } from 'preact';
import { Button } from '../../../kit/components';
import type { Fight } from '../fight';
import type { Asked } from './questions';
import { t } from '../words';

export function Question({
  fight: { feed },
  question,
}: {
  readonly fight: Fight;
  readonly question: Asked;
}): JSX.Element {
  return (
    <div class="tales-answers" role="group" aria-label={t('panels.answers')}>
      {question.answers.map(({ action, label, outcome }) => (
        <Button
          key={JSON.stringify(action)}

          look={action.type === 'pass' ? '' : 'primary'}
          data-advised={sameJson(feed.advice.value?.action, action)}
          // The second half of a double click was meant for whatever was here before.
          onClick={({ detail }) => detail < 2 && feed.act(action)}
        >
          {label} <small>{outcome}</small>
        </Button>
      ))}
    </div>
  );
}
