import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { t } from './words';
import { Dialog } from './dialog';
import { notifyError, errorMessage } from './notices';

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
  const [fault, setFault] = useState<string | null>(null);

  function run(work: () => Promise<unknown>): void {
    if (busy) return;
    setBusy(true);
    setFault(null);
    work()
      .catch((error: unknown) => setFault(errorMessage(error)))
      .finally(() => setBusy(false));
  }

  return { busy, fault, run };
}

interface RequestButtonProps {
  readonly class?: string;
  readonly label?: string;
  /** Shown as a question first, for what cannot be undone. */
  readonly confirm?: string;
  readonly unavailable?: boolean;
  readonly run: () => Promise<unknown>;
  readonly children: ComponentChildren;
}

/** A button that sends a request, looks busy until it is answered, and shows any refusal as a notice. */
export function RequestButton({
  class: look = '',
  label,
  confirm,
  unavailable,
  run,
  children,
}: RequestButtonProps): ComponentChildren {
  const task = useTask();
  const [asking, setAsking] = useState(false);

  function send(): void {
    setAsking(false);
    task.run(() => run().catch(notifyError));
  }

  return (
    <>
      <button
        type="button"
        class={`button ${look}`}
        aria-label={label}
        aria-disabled={task.busy || unavailable}
        onClick={() => (confirm ? setAsking(true) : send())}
      >
        {children}
      </button>
      {asking && (
        <Dialog title={t('confirm.title')} onClose={() => setAsking(false)}>
          <div class="stack">
            <p>{confirm}</p>
            <div class="row">
              <button type="button" class="button danger" onClick={send}>
                {children}
              </button>
              <button type="button" class="button" onClick={() => setAsking(false)}>
                {t('confirm.cancel')}
              </button>
            </div>
          </div>
        </Dialog>
      )}
    </>
  );
}
