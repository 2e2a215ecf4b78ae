import type { ComponentChildren } from 'preact';
import { useEffect, useId, useRef } from 'preact/hooks';
import { t } from '../site-words';

interface PasswordProps {
  readonly password: string;
  readonly isRefused: boolean;
  readonly onInput: (password: string) => void;
}

/** It takes the focus when it appears, and again after a refusal, with its text ready to be typed over. */
export function PasswordField({ password, isRefused, onInput }: PasswordProps): ComponentChildren {
  const input = useRef<HTMLInputElement>(null);
  const helpId = useId();
  const choose = (): void => {
    input.current?.focus();
    input.current?.select();
  };
  useEffect(choose, []);
  useEffect(() => (isRefused ? choose() : undefined), [isRefused]);

  return (
    <>
      <p id={helpId} class="soft">
        {t('start.password.help')}
      </p>
      <label class="field">
        {t('start.password.label')}
        <input
          ref={input}
          type="password"
          autoComplete="current-password"
          enterKeyHint="go"
          aria-describedby={helpId}
          value={password}
          onInput={(event) => onInput(event.currentTarget.value)}
        />
      </label>
    </>
  );
}
