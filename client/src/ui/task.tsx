import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { Button, type ButtonProps } from './button';
import { t } from './words';
import { Dialog } from './dialog';
import { useFault } from './hooks';
import { errorMessage, notifyError } from './notices';

export interface Task {
  readonly busy: boolean;
  /** Why the last run failed. */
  readonly fault: string | null;
  /** Does nothing while an earlier run is unanswered. */
  readonly run: (work: () => Promise<unknown>) => void;
}

/** A request whose refusal is shown beside the form that made it. */
export function useTask(): Task {
  const [busy, setBusy] = useState(false);
  const [fault, setFault] = useFault();

  function run(work: () => Promise<unknown>): void {
    if (busy) return;
    setBusy(true);
    setFault(null);
    work()
      .catch((error: unknown) => setFault(() => errorMessage(error)))
      .finally(() => setBusy(false));
  }

  return { busy, fault, run };
}

interface RequestButtonProps extends Pick<ButtonProps, 'look' | 'glyph' | 'label' | 'aria-label'> {
  /** Shown as a question first, for what cannot be undone. */
  readonly confirm?: string;
  readonly unavailable?: boolean;
  readonly run: () => Promise<unknown>;
}

/** A button that sends a request, looks busy until it is answered, and shows any refusal as a notice. */
export function RequestButton({ confirm, unavailable, run, ...button }: RequestButtonProps): ComponentChildren {
  const task = useTask();
  const [asking, setAsking] = useState(false);

  function send(): void {
    setAsking(false);
    task.run(() => run().catch(notifyError));
  }

  return (
    <>
      <Button
        {...button}
        aria-disabled={task.busy || unavailable}
        onClick={() => (confirm ? setAsking(true) : send())}
      />
      {asking && (
        <Dialog title={t('confirm.title')} onClose={() => setAsking(false)}>
          <div class="stack">
            <p>{confirm}</p>
            <div class="row">
              <Button look="danger" label={button.label} onClick={send} />
              <Button label={t('confirm.cancel')} onClick={() => setAsking(false)} />
            </div>
          </div>
        </Dialog>
      )}
    </>
  );
}
