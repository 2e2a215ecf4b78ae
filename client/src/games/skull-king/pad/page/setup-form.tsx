import { seatRangeOf, type Options } from '@three-skulls/shared/games/skull-king/variant';
import { Refusal } from '@three-skulls/shared/protocol/errors';
import type { TableSummary } from '@three-skulls/shared/protocol/http';
import { tableApiPath } from '@three-skulls/shared/protocol/invite-code';
import type { ComponentChildren } from 'preact';
import { useId, useState } from 'preact/hooks';
import { Button, Choice, Collapsible, errorMessage, ErrorText, siteUrl, useLoaded } from '../../../../kit/components';
import { callApi } from '../../../../kit';
import { EditionPicker } from '../../rules/edition-picker';
import { OptionFields } from '../../rules/option-fields';
import { SeatMark } from '../../scores/seat-mark';
import type { Pad, PadProps } from '../pad';
import { faultIn, withNewPlayer, withoutPlayer, type SetupFault } from '../setup';
import { t } from '../words';

interface SetupProps extends Omit<PadProps, 'note'> {
  /** The table whose standings the result will join. */
  readonly code: string | null;
}

export function SetupForm({ pad, change, code }: SetupProps): ComponentChildren {
  const [hasTried, setTried] = useState(false);
  const fault = faultIn(pad);
  const choose = (changes: Partial<Options>): void => void change({ options: { ...pad.options, ...changes } });
  const dealers = pad.names.map((name, value) => ({
    value,
    label: name || t('pad.setup.player', { number: value + 1 }),
  }));

  function begin(mode: Pad['mode']): void {
    setTried(true);
    if (fault === null) change({ mode, names: pad.names.map((name) => name.trim()) });
  }

  return (
    <section class="panel stack">
      <h2>{t('pad.setup.players')}</h2>
      <Names pad={pad} change={change} code={code} />
      <Choice
        label={t('pad.setup.firstDealer')}
        value={pad.firstDealer}
        choices={dealers}
        onChange={(firstDealer) => change({ firstDealer })}
      />
      <h2>{t('pad.setup.rules')}</h2>
      <EditionPicker chosen={pad.options.edition} choose={(edition) => choose({ edition })} />
      <Collapsible title={t('pad.setup.options')}>
        <OptionFields options={pad.options} seats={pad.names.length} choose={choose} />
      </Collapsible>
      <ErrorText text={hasTried && fault ? describeFault(fault) : null} />
      <Button
        look="primary large"
        label={t(pad.rounds.length > 0 ? 'pad.setup.resume' : 'pad.setup.byRound')}
        onClick={() => begin('rounds')}
      />
      <Button label={t('pad.setup.totalsOnly')} onClick={() => begin('totals')} />
      <p class="soft">{t(code === null ? 'pad.setup.noTable' : 'pad.setup.atTable')}</p>
    </section>
  );
}

function describeFault(fault: SetupFault): string {
  return fault.about === 'long-name' ? errorMessage(new Refusal('bad-name')) : t(`pad.setup.${fault.about}`, fault);
}

function Names({ pad, change, code }: SetupProps): ComponentChildren {
  const { names } = pad;
  const { min, max } = seatRangeOf(pad.options);
  const isOpen = pad.rounds.length === 0;
  const listId = useId();
  const { value: table } = useLoaded(async () => (code ? callApi<TableSummary>(siteUrl, tableApiPath(code)) : null));
  return (
    <>
      <datalist id={listId}>
        {table?.players.map((name) => (
          <option key={name} value={name} />
        ))}
      </datalist>
      {names.map((name, seat) => (
        <div key={seat} class="king-pad-name" data-context={names.length}>
          <SeatMark seat={seat} />
          <input
            type="text"
            dir="auto"
            list={listId}
            spellcheck={false}
            aria-label={t('pad.setup.player', { number: seat + 1 })}
            placeholder={t('pad.setup.player', { number: seat + 1 })}
            value={name}
            onInput={(event) =>
              change({ names: names.with(seat, event.currentTarget.value) }, { typing: `name ${seat}` })
            }
          />
          {isOpen && names.length > min && (
            <Button
              look="quiet"
              label={t('pad.setup.remove')}
              aria-label={t('pad.setup.removePlayer', { number: seat + 1 })}
              onClick={() => change(withoutPlayer(pad, seat))}
            />
          )}
        </div>
      ))}
      {isOpen && names.length < max && <Button label={t('pad.setup.add')} onClick={() => change(withNewPlayer(pad))} />}
    </>
  );
}
