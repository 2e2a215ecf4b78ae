import type { MatchInfo, TableInfo } from '@three-skulls/shared/protocol/table';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { Collapsible } from '../../ui/collapsible';
import { notify } from '../../ui/notices';
import { keepCommitment } from './commitments';
import { t } from '../words';
import { CommitmentDetails } from './commitment-details';

const DIGITS_ANNOUNCED = 12;

/** Keeps each match's commitment, and shows it as the match starts. One first seen after the end proves nothing. */
export function useSavedCommitment({ phase, match }: TableInfo): void {
  const running = phase === 'playing' ? match : null;
  useLayoutEffect(() => {
    if (running && keepCommitment(running)) {
      notify(t('records.seal.news', { hash: running.commitment.slice(0, DIGITS_ANNOUNCED) }), 'aside');
    }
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
