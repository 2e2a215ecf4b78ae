import link from 'glyph:linked-rings';
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../ui/button';
import { copyText } from '../../ui/browser/clipboard';
import { siteUrl } from '../../ui/browser/navigation';
import { Dialog } from '../../ui/dialog';
import { Collapsible } from '../../ui/collapsible';
import { SettingsFields } from '../parts/settings';
import { ExportButton } from '../records/export-button';
import { CommitmentDetails } from '../records/commitment-view';
import { VerdictLine, verdictOnVerified } from '../records/verdict';
import type { ViewerProps } from './replay-viewer';
import { LanguagePicker } from '../../ui/language-picker';
import { t as tPages } from '../words';
import { t } from './words';

/** What can be done with a replay besides watching it. */
export function About({
  replay: { record },
  path,
  onClose,
  onDone,
}: ViewerProps & { readonly onDone: () => void }): ComponentChildren {
  return (
    <Dialog title={t('replay.about.title')} shape="side" onClose={onDone}>
      <div class="stack replay-about">
        <VerdictLine {...verdictOnVerified(record.commitment)} />
        <div class="row">
          {path !== null && <Button glyph={link} label={t('replay.about.copy')} onClick={() => copyLink(path)} />}
          <ExportButton record={record} />
          {onClose && <Button label={t('replay.about.another')} onClick={onClose} />}
        </div>
      </div>
      <Collapsible title={tPages('records.seal.title')} startsOpen>
        <div class="stack">
          <CommitmentDetails commitment={record.commitment} />
          <Comparison commitment={record.commitment} />
        </div>
      </Collapsible>
      <Collapsible title={tPages('settings.title')}>
        <LanguagePicker />
        <SettingsFields />
      </Collapsible>
    </Dialog>
  );
}

function copyLink(path: string): void {
  void copyText(siteUrl + path + location.hash, t('replay.about.copied'), t('replay.about.notCopied'));
}

function Comparison({ commitment }: { readonly commitment: string }): ComponentChildren {
  const [typed, setTyped] = useState('');
  return (
    <>
      <label class="field">
        {t('replay.about.compare')}
        <input
          type="text"
          autoComplete="off"
          autoCapitalize="off"
          spellcheck={false}
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
      </label>
      <p role="status">{compare(typed, commitment)}</p>
    </>
  );
}

function compare(typed: string, commitment: string): string {
  const digits = typed.replace(/[\s.…]/g, '').toLowerCase();
  if (digits === '') return '';
  if (digits === commitment) return t('replay.about.same');
  return commitment.startsWith(digits)
    ? t('replay.about.sameSoFar', { count: digits.length })
    : t('replay.about.differs');
}
