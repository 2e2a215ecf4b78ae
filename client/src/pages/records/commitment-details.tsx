import type { ComponentChildren } from 'preact';
import { copyText } from '../../ui/browser/clipboard';
import { notify } from '../../ui/notices';
import { t } from '../words';
import './fairness.css';

/** A commitment in full, with what it does and does not prove. */
export function CommitmentDetails({ commitment }: { readonly commitment: string }): ComponentChildren {
  async function copy(): Promise<void> {
    if (await copyText(commitment)) notify(t('records.seal.copied'));
    else notify(t('records.seal.notCopied'), 'complaint');
  }

  return (
    <div class="stack proof">
      <p>{t('records.seal.what')}</p>
      <div class="proof-hash">
        <code>{commitment}</code>
        <button type="button" class="button" onClick={() => void copy()}>
          {t('records.seal.copy')}
        </button>
      </div>
      <dl>
        <dt>{t('records.seal.proves')}</dt>
        <dd>{t('records.seal.provesText')}</dd>
        <dt>{t('records.seal.limits')}</dt>
        <dd>{t('records.seal.limitsText')}</dd>
      </dl>
    </div>
  );
}
