import { isRefusalBody } from '@three-skulls/shared/protocol/errors';
import type { ComponentChildren } from 'preact';
import { Waiting } from '../../ui/lazy';
import { MessagePage } from '../../ui/message-page';
import { sentenceFor } from '../../ui/notices';
import { useLoaded } from '../../ui/use-loaded';
import { replayPath } from '../records/addresses';
import { explainFault } from '../records/fault-words';
import { readMatch } from '../records/reading';
import { FilePage } from './file-page';
import { Theatre } from './theatre';
import { t } from '../words';

/** Without a match, it asks for an exported file. */
export function ReplayPage({ matchId }: { readonly matchId: string | null }): ComponentChildren {
  return matchId === null ? <FilePage /> : <StoredReplay matchId={matchId} />;
}

function StoredReplay({ matchId }: { readonly matchId: string }): ComponentChildren {
  const { value: reading, error } = useLoaded(() => readMatch(matchId), matchId);
  if (error !== undefined) return <Refused error={error} />;
  if (reading === undefined) return <Waiting text={t('replay.loading')} />;
  if (!reading.ok) return <MessagePage title={t('replay.none')} text={explainFault(reading.fault)} />;
  return <Theatre replay={reading} path={replayPath(matchId)} />;
}

function Refused({ error }: { readonly error: unknown }): ComponentChildren {
  const code = isRefusalBody(error) ? error.code : null;
  if (code === 'unknown-match')
    return <MessagePage title={t('replay.none')} text={t('replay.refused.unknown-match')} />;
  return (
    <MessagePage
      title={t('replay.none')}
      text={code === 'match-running' ? t('replay.refused.match-running') : sentenceFor(error)}
    >
      <button type="button" class="button primary" onClick={() => location.reload()}>
        {t('records.retry')}
      </button>
    </MessagePage>
  );
}
