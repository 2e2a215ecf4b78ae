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

export function Choice<Value>({ label, ...select }: ChoiceProps<Value>): ComponentChildren {
  const id = useId();
  return (
    <div class="field inline">
      <label for={id}>{label}</label>
      <Select id={id} {...select} />
    </div>
  );
}

type SelectProps<Value> = Omit<ChoiceProps<Value>, 'label'> & Partial<Record<'id' | 'title' | 'aria-label', string>>;

/** A drop-down with no visible label. */
export function Select<Value>({ value, choices, onChange, ...attributes }: SelectProps<Value>): ComponentChildren {
  function choose(index: number): void {
    const chosen = choices[index];
    if (chosen) onChange(chosen.value);
  }
  return (
    <select {...attributes} value={String(value)} onChange={(event) => choose(event.currentTarget.selectedIndex)}>
      {choices.map((choice, index) => (
        <option key={index} value={String(choice.value)}>
          {choice.label}
        </option>
      ))}
    </select>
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
