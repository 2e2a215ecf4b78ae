import type { MatchInfo, TableInfo } from '@three-skulls/shared/protocol/table';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { Fold } from '../../ui/fold';
import { notify } from '../../ui/notices';
import { keepCommitment } from './commitments';
import { t } from '../words';
import { Proof } from './proof';

const DIGITS_ANNOUNCED = 12;

/** Keeps each match's commitment, and shows it as the match starts. One first seen after the end proves nothing. */
export function useKeptSeal({ phase, match }: TableInfo): void {
  const running = phase === 'playing' ? match : null;
  useLayoutEffect(() => {
    if (running && keepCommitment(running)) {
      notify(t('records.seal.news', { hash: running.commitment.slice(0, DIGITS_ANNOUNCED) }), 'aside');
    }
  }, [running?.id]);
}

/** A running match's commitment, for a menu. */
export function Seal({ match }: { readonly match: MatchInfo }): ComponentChildren {
  return (
    <Fold title={t('records.seal.title')}>
      <div class="stack">
        <Proof commitment={match.commitment} />
        <p class="soft">{t('records.seal.kept')}</p>
      </div>
    </Fold>
  );
}
