import type { Replay } from '@three-skulls/shared/engine/verification';
import scroll from 'glyph:tied-scroll';
import type { ComponentChildren } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { Button, Icon } from '../../ui/button';
import { ErrorText } from '../../ui/fields';
import { Page } from '../../ui/page';
import { explainFault } from '../records/verdict';
import { readFile } from '../records/verification';
import './file-page.css';
import { ReplayViewer } from './replay-viewer';
import { t } from './words';
import { useFault } from '../../ui/hooks';

/** Asks for an exported match, and shows it once it has been verified. */
export function FilePage(): ComponentChildren {
  const [replay, setReplay] = useState<Replay | null>(null);
  if (replay) return <ReplayViewer replay={replay} path={null} onClose={() => setReplay(null)} />;
  return (
    <Page title={t('replay.file.title')} narrow>
      <FileChooser onRead={setReplay} />
    </Page>
  );
}

function FileChooser({ onRead }: { readonly onRead: (replay: Replay) => void }): ComponentChildren {
  const [fault, setFault] = useFault();
  const input = useRef<HTMLInputElement>(null);
  const isDraggedOver = useDroppedFile(open);

  function open(file: File | undefined): void {
    if (!file) return;
    const refuse = (cause: () => string): void =>
      setFault(() => t('replay.file.failed', { name: file.name, cause: cause() }));
    setFault(null);
    readFile(file).then(
      (verification) => (verification.ok ? onRead(verification) : refuse(() => explainFault(verification.fault))),
      () => refuse(() => t('replay.file.unreadable')),
    );
  }

  return (
    <div class="panel stack file-chooser">
      <div class="file-target" data-overhead={isDraggedOver}>
        <Icon glyph={scroll} />
        <h2>{t('replay.file.lead')}</h2>
        <Button look="primary large" label={t('replay.file.choose')} onClick={() => input.current?.click()} />
        <p class="soft">{t('replay.file.drop')}</p>
        <input
          ref={input}
          type="file"
          hidden
          onChange={({ currentTarget }) => {
            open(currentTarget.files?.[0]);
            // Otherwise the same file, once mended, could not be chosen again.
            currentTarget.value = '';
          }}
        />
      </div>
      <ErrorText text={fault} />
      <p>{t('replay.file.where')}</p>
      <p class="soft">{t('replay.file.private')}</p>
    </div>
  );
}

/**
 * Opens a file dropped anywhere on the page, instead of letting the browser show it. Returns whether one is being
 * dragged over.
 */
function useDroppedFile(open: (file: File | undefined) => void): boolean {
  const [isDraggedOver, setDraggedOver] = useState(false);
  useEffect(() => {
    const leaving = new AbortController();
    function follow(event: DragEvent): void {
      event.preventDefault();
      setDraggedOver(event.type === 'dragover');
      if (event.type === 'drop') open(event.dataTransfer?.files[0]);
    }
    for (const type of ['dragover', 'dragleave', 'drop'] as const)
      addEventListener(type, follow, { signal: leaving.signal });
    return () => leaving.abort();
  }, []);
  return isDraggedOver;
}
