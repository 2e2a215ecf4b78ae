import type { ComponentChildren } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { Button } from './button';
import { useBackToClose } from './hooks';
import { t } from './words';
import './dialog.css';
import { Notices } from './notices';

interface DialogProps {
  readonly title: string;
  /** Called on Escape, the close button or a tap outside, and by the browser's Back. The dialog is open for as long as it is rendered. */
  readonly onClose: () => void;
  readonly shape?: 'small' | 'wide' | 'side';
  readonly children: ComponentChildren;
}

/** A modal dialog. The browser keeps the focus inside it, and gives it back afterwards. */
export function Dialog({ title, onClose, shape = 'small', children }: DialogProps): ComponentChildren {
  const dialog = useRef<HTMLDialogElement>(null);
  const pressedOutside = useRef(false);
  const titleId = useId();
  useBackToClose(onClose);

  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    return () => element?.close();
  }, []);

  return (
    <dialog
      ref={dialog}
      class={`dialog ${shape}`}
      aria-labelledby={titleId}
      onCancel={(event) => {
        // A file picker inside the dialog also sends `cancel`.
        if (event.target === dialog.current) onClose();
      }}
      onPointerDown={(event) => (pressedOutside.current = event.target === dialog.current)}
      onClick={(event) => {
        if (pressedOutside.current && event.target === dialog.current) onClose();
      }}
    >
      <DialogHead {...{ title, titleId, onClose }} />
      <div class="dialog-body" tabIndex={shape === 'wide' ? 0 : undefined}>
        {children}
      </div>
      <Notices only="news" />
    </dialog>
  );
}

interface HeadProps extends Pick<DialogProps, 'title' | 'onClose'> {
  readonly titleId: string;
}

export function DialogHead({ title, titleId, onClose }: HeadProps): ComponentChildren {
  return (
    <div class="dialog-head">
      <h2 id={titleId}>{title}</h2>
      <CloseButton onClick={onClose} />
    </div>
  );
}

export function CloseButton({ onClick }: { readonly onClick: () => void }): ComponentChildren {
  return (
    <Button look="quiet" aria-label={t('close')} onClick={onClick}>
      <svg class="dialog-cross" viewBox="0 0 24 24" aria-hidden="true">
        <path d="M5 5l14 14M19 5L5 19" />
      </svg>
    </Button>
  );
}
