import type { ComponentChildren } from 'preact';
import { useEffect, useId, useRef, useState } from 'preact/hooks';
import { siteUrl } from '../../ui/browser/navigation';
import { Collapsible } from '../../ui/collapsible';
import { ErrorText, Form } from '../../ui/fields';
import { t } from '../words';
import { readComputerAddress, type AddressFault } from '../parts/computer-address';

const SYSTEMS = ['windows', 'mac', 'linux'] as const;

interface AddressFormProps {
  /** The site that was given before, if this is a change to it. */
  readonly earlier: string | null;
  readonly onGiven: (site: string) => void;
}

/** Asks for this computer's address on its network, which neither a container nor a browser can find out. */
export function AddressForm({ earlier, onGiven }: AddressFormProps): ComponentChildren {
  const [typed, setTyped] = useState(earlier ? new URL(earlier).host : '');
  const [fault, setFault] = useState<AddressFault | null>(null);
  const field = useRef<HTMLInputElement>(null);
  const faultId = useId();
  useEffect(() => {
    if (earlier) field.current?.focus();
  }, [earlier]);

  function submit(): void {
    const reading = readComputerAddress(typed, siteUrl);
    if ('site' in reading) onGiven(reading.site);
    else setFault(reading.fault);
  }

  return (
    <Form class="address-form" onSubmit={submit}>
      <p class="invite-help">{t('table.address.why')}</p>
      <div class="link-field">
        <input
          ref={field}
          type="text"
          aria-label={t('table.address.label')}
          placeholder={t('table.address.example')}
          autoCapitalize="off"
          autoComplete="off"
          spellcheck={false}
          aria-invalid={fault !== null}
          aria-describedby={fault ? faultId : undefined}
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
        <button class="button primary">{t('table.address.use')}</button>
      </div>
      <ErrorText id={faultId} text={fault && t(`table.address.${fault}`)} />
      <Collapsible title={t('table.address.where')}>
        <ul class="plain-list stack invite-help">
          {SYSTEMS.map((system) => (
            <li key={system}>{t(`table.address.${system}`)}</li>
          ))}
        </ul>
      </Collapsible>
    </Form>
  );
}
