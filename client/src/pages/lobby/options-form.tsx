import { isObject } from '@three-skulls/shared/engine/json';
import type { GameInfo } from '@three-skulls/shared/protocol/http';
import type { ComponentChildren } from 'preact';
import type { GamePages } from '../../kit/contract';
import { Choice, ErrorText, NumberField, Switch } from '../../ui/fields';
import { Collapsible } from '../../ui/collapsible';
import { errorMessage, notifyError } from '../../ui/notices';
import { RequestButton } from '../../ui/task';
import { rememberOptions } from '../parts/remembered';
import type { SessionProps } from '../parts/session';
import { chosenSetup, withSetup } from '../parts/setups';
import { useDraft, useFault } from '../../ui/hooks';
import { fieldsOf, type OptionField } from './option-fields';
import { SetupPicker } from './setup-picker';
import { t } from '../words';

interface FormProps extends SessionProps {
  readonly info: GameInfo;
  readonly pages: GamePages;
}

/** A game's options, laid out from its schema and worded by its pages. Only the host can change them. */
export function OptionsForm({ session: { connection, table, isHost }, info, pages }: FormProps): ComponentChildren {
  const [fault, setFault] = useFault();
  const [options, change] = useDraft(table.plan.options, choose);
  const seats = table.people.filter(({ seated }) => seated).length;

  async function choose(chosen: unknown): Promise<void> {
    setFault(null);
    await connection.choose({ game: info.id, options: chosen });
    // The pack is not remembered, because a stored copy of the built-in one would miss later fixes to it.
    if (isObject(chosen)) rememberOptions(info.id, info.packs ? { ...chosen, [info.packs.option]: undefined } : chosen);
  }

  const submit = (chosen: unknown): void =>
    void change(chosen).catch((error: unknown) => setFault(() => errorMessage(error)));
  const setups = pages.foldsOptions ? pages.setups() : [];
  const single = (
    <div class="fields">
      {pages.Options && <pages.Options options={options} seats={seats} change={isHost ? change : null} />}
      <Fields
        fields={fieldsOf(info.optionsSchema)}
        values={options}
        prefix=""
        disabled={!isHost}
        labelOf={(path, value) => pages.optionLabel(path, options, value)}
        onChange={submit}
      />
      <ErrorText text={fault} />
      {isHost && <RequestButton look="quiet options-reset" label={t('lobby.reset')} run={() => choose({})} />}
    </div>
  );

  return (
    <div role="group" aria-label={t('lobby.options')}>
      {setups.length === 0 ? (
        single
      ) : (
        <>
          <SetupPicker
            setups={setups}
            chosen={chosenSetup(setups, options)}
            choose={isHost ? (setup) => void change(withSetup(options, setup)).catch(notifyError) : null}
          />
          <Collapsible title={t('lobby.singleOptions')}>{single}</Collapsible>
        </>
      )}
    </div>
  );
}

interface FieldsProps {
  readonly values: unknown;
  /** The path of the group that holds these fields, with a dot after it. */
  readonly prefix: string;
  readonly disabled: boolean;
  readonly labelOf: (path: string, value?: string) => string | null;
  readonly onChange: (values: unknown) => void;
}

function Fields({ fields, ...props }: FieldsProps & { readonly fields: readonly OptionField[] }): ComponentChildren {
  return fields.map((field) => <Field key={field.name} field={field} {...props} />);
}

function Field({ field, ...props }: FieldsProps & { readonly field: OptionField }): ComponentChildren {
  const { values, prefix, disabled, labelOf } = props;
  const path = prefix + field.name;
  const label = labelOf(path);
  if (label === null || !isObject(values)) return null;
  const value = values[field.name];
  const onChange = (changed: unknown): void => props.onChange({ ...values, [field.name]: changed });
  const common = { label, disabled, onChange };

  switch (field.kind) {
    case 'switch':
      return <Switch {...common} on={value === true} />;
    case 'number':
      return <NumberField {...common} value={Number(value)} min={field.min} max={field.max} />;
    case 'choice': {
      const choices = field.values.flatMap((choice) => {
        const words = labelOf(path, String(choice));
        return words === null ? [] : [{ value: choice, label: words }];
      });
      return <Choice {...common} value={value} choices={choices} />;
    }
    case 'group':
      return (
        <Collapsible title={label}>
          <div class="fields">
            <Fields {...props} fields={field.fields} values={value} prefix={`${path}.`} onChange={onChange} />
          </div>
        </Collapsible>
      );
  }
}
