import type { KnownPerson } from '@three-skulls/shared/protocol/people';
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { Dialog } from '../../ui/dialog';
import { Choice, ErrorText, Form } from '../../ui/fields';
import { useTask } from '../../ui/task';
import type { SessionProps } from '../parts/session';
import { t } from '../words';
import { MergePreview } from './merge-preview';
import { isSameName, withoutNumber } from './names';

interface MergeProps extends SessionProps {
  readonly person: KnownPerson;
  readonly others: readonly KnownPerson[];
  readonly onClose: () => void;
}

export function MergeDialog({ session: { connection }, person, others, onClose }: MergeProps): ComponentChildren {
  const [otherId, setOtherId] = useState(others.find(({ name }) => isSameName(name, person.name))?.id ?? '');
  const [keepId, setKeepId] = useState('');
  const task = useTask();
  const other = others.find(({ id }) => id === otherId);
  const pair = other && orderPair(person, other, keepId);

  function merge(): void {
    if (pair) task.run(() => connection.mergePeople(pair.kept.id, pair.dropped.id).then(onClose));
  }

  return (
    <Dialog title={t('people.merge.title')} onClose={onClose}>
      <Form class="stack" onSubmit={merge}>
        <div class="fields">
          <Choice
            label={t('people.merge.who', { name: person.name })}
            value={otherId}
            choices={[{ value: '', label: t('people.merge.choose') }, ...others.map(choiceOf)]}
            onChange={setOtherId}
          />
          {pair && (
            <Choice
              label={t('people.merge.keep')}
              value={pair.kept.id}
              choices={[person, other].map(choiceOf)}
              onChange={setKeepId}
            />
          )}
        </div>
        {pair && <MergePreview code={connection.code} {...pair} />}
        {pair && <p class="soft">{t('people.merge.text', { name: pair.kept.name })}</p>}
        <ErrorText text={task.fault} />
        <button class="button primary" aria-disabled={!pair || task.busy}>
          {t('people.merge.go')}
        </button>
      </Form>
    </Dialog>
  );
}

interface Pair {
  readonly kept: KnownPerson;
  readonly dropped: KnownPerson;
}

/** Until the owner chooses, "Ann" is kept rather than "Ann (2)". */
function orderPair(person: KnownPerson, other: KnownPerson, keepId: string): Pair {
  const isChosen = keepId === person.id || keepId === other.id;
  const keepsOther = isChosen ? keepId === other.id : withoutNumber(person.name) !== person.name;
  return keepsOther ? { kept: other, dropped: person } : { kept: person, dropped: other };
}

function choiceOf({ id, name }: KnownPerson): { value: string; label: string } {
  return { value: id, label: name };
}
