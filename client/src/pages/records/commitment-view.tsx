import type { MatchInfo, TableInfo } from '@three-skulls/shared/protocol/table';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { Collapsible } from '../../ui/collapsible';
import { keepCommitment } from './commitments';
import { t } from '../words';
import { Button } from '../../ui/button';
import { copyText } from '../../ui/browser/clipboard';
import './fairness.css';

/** Keeps each match's commitment while it runs. One first seen after the end proves nothing. */
export function useSavedCommitment({ phase, match }: TableInfo): void {
  const running = phase === 'playing' ? match : null;
  useLayoutEffect(() => {
    if (running) keepCommitment(running);
  }, [running?.id]);
}

/** A running match's commitment, for a menu. */
export function CommitmentSection({ match }: { readonly match: MatchInfo }): ComponentChildren {
  return (
    <Collapsible title={t('records.seal.title')}>
      <div class="stack">
        <CommitmentDetails commitment={match.commitment} />
        <p class="soft">{t('records.seal.kept')}</p>
      </div>
    </Collapsible>
  );
}

/** A commitment in full, with what it does and does not prove. */
export function CommitmentDetails({ commitment }: { readonly commitment: string }): ComponentChildren {
  const copy = (): void => void copyText(commitment, t('records.seal.copied'), t('records.seal.notCopied'));
  return (
    <div class="stack proof">
      <p>{t('records.seal.what')}</p>
      <div class="proof-hash">
        <code>{commitment}</code>
        <Button label={t('records.seal.copy')} onClick={copy} />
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
