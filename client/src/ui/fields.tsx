import type { ComponentChildren } from 'preact';
import { useId, useState } from 'preact/hooks';
import './fields.css';
import { t } from './words';

interface FieldProps<Value> {
  readonly label: string;
  readonly disabled?: boolean;
  readonly onChange: (value: Value) => void;
}

export function Switch({
  label,
  on,
  disabled,
  onChange,
}: FieldProps<boolean> & { readonly on: boolean }): ComponentChildren {
  return (
    <label class="field inline">
      {label}
      <input
        type="checkbox"
        class="switch"
        checked={on}
        disabled={disabled}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
    </label>
  );
}

interface ChoiceProps<Value> extends FieldProps<Value> {
  readonly value: unknown;
  readonly choices: readonly { readonly value: Value; readonly label: string }[];
}

export function Choice<Value extends string | number>(props: ChoiceProps<Value>): ComponentChildren {
  const { label, value, choices, disabled, onChange } = props;
  const id = useId();
  return (
    <div class="field inline">
      <label for={id}>{label}</label>
      <select
        id={id}
        value={String(value)}
        disabled={disabled}
        onChange={(event) => {
          const chosen = choices[event.currentTarget.selectedIndex];
          if (chosen) onChange(chosen.value);
        }}
      >
        {choices.map((choice) => (
          <option key={choice.value} value={String(choice.value)}>
            {choice.label}
          </option>
        ))}
      </select>
    </div>
  );
}

interface NumberProps extends FieldProps<number> {
  readonly value: number;
  readonly min: number;
  readonly max: number;
}

/** A whole number. What is being typed stays put through updates, and stays with a message if it is out of range. */
export function NumberField({ label, value, min, max, disabled, onChange }: NumberProps): ComponentChildren {
  const [typed, setTyped] = useState<string | null>(null);
  const [refused, setRefused] = useState(false);
  const faultId = useId();

  function commit(number: number): void {
    const fits = Number.isInteger(number) && number >= min && number <= max;
    setRefused(!fits);
    if (!fits) return;
    setTyped(null);
    onChange(number);
  }

  return (
    <div>
      <label class="field inline">
        {label}
        <input
          type="number"
          inputMode="numeric"
          {...{ min, max, disabled }}
          value={typed ?? value}
          aria-invalid={refused}
          aria-describedby={refused ? faultId : undefined}
          onInput={(event) => setTyped(event.currentTarget.value)}
          onChange={(event) => commit(event.currentTarget.valueAsNumber)}
        />
      </label>
      {refused && <ErrorText id={faultId} text={t('outOfRange', { min, max })} />}
    </div>
  );
}

export function NameField(props: {
  readonly name: string;
  readonly placeholder?: string;
  readonly onInput: (name: string) => void;
}): ComponentChildren {
  return (
    <label class="field">
      {t('yourName')}
      <input
        type="text"
        dir="auto"
        autoComplete="nickname"
        enterKeyHint="go"
        spellcheck={false}
        autoFocus={props.name === '' && !props.placeholder}
        value={props.name}
        placeholder={props.placeholder}
        onInput={(event) => props.onInput(event.currentTarget.value)}
      />
    </label>
  );
}

export function ErrorText({ text, id }: { readonly text: string | null; readonly id?: string }): ComponentChildren {
  return (
    text && (
      <p id={id} class="fault" role="alert">
        {text}
      </p>
    )
  );
}

interface FormProps {
  readonly class: string;
  readonly onSubmit: () => void;
  readonly children: ComponentChildren;
}

/** A form that is handled in the page, and never sent by the browser. */
export function Form({ onSubmit, ...form }: FormProps): ComponentChildren {
  function submit(event: Event): void {
    event.preventDefault();
    onSubmit();
  }
  return <form {...form} onSubmit={submit} />;
}
