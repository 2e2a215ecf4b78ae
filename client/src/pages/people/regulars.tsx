import { tableApiPath } from '@three-skulls/shared/protocol/invite-code';
import type { PersonCard } from '@three-skulls/shared/protocol/people';
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../ui/button';
import { Name } from '../../ui/name';
import { Portrait } from '../../ui/portrait';
import { usePolled } from '../parts/polling';
import { t } from '../words';
import './people.css';

const REFRESH_MS = 5000;
const SHOWN_AT_FIRST = 8;

/** `null` until loaded. It is kept fresh, because the server takes a while to notice that a phone has died. */
export function useAbsentRegulars(code: string): readonly PersonCard[] | null {
  return usePolled(`${tableApiPath(code)}/regulars`, REFRESH_MS);
}

interface PickerProps {
  readonly regulars: readonly PersonCard[];
  readonly busy?: boolean;
  readonly onPick: (person: PersonCard) => void;
}

export function RegularPicker({ regulars, busy, onPick }: PickerProps): ComponentChildren {
  const [showAll, setShowAll] = useState(false);
  return (
    <>
      <ul class="plain-list regulars">
        {regulars.slice(0, showAll ? undefined : SHOWN_AT_FIRST).map((person) => (
          <li key={person.id}>
            <Button
              look="regular"
              aria-label={t('people.claim.meNamed', { name: person.name })}
              aria-disabled={busy}
              onClick={() => onPick(person)}
            >
              <Portrait look={person.look} />
              <Name name={person.name} /> <small>{t('people.claim.me')}</small>
            </Button>
          </li>
        ))}
      </ul>
      {!showAll && regulars.length > SHOWN_AT_FIRST && (
        <Button look="quiet" label={t('people.showAll', { count: regulars.length })} onClick={() => setShowAll(true)} />
      )}
    </>
  );
}
