import { isRefusalBody } from '@three-skulls/shared/protocol/errors';
import type { ComponentChildren } from 'preact';
import { Button } from '../../ui/button';
import { Waiting } from '../../ui/lazy';
import { MessagePage } from '../../ui/page';
import { errorMessage } from '../../ui/notices';
import { useLoaded } from '../../ui/hooks';
import { replayPath } from '../records/addresses';
import { explainFault } from '../records/verdict';
import { readMatch } from '../records/verification';
import { FilePage } from './file-page';
import { ReplayViewer } from './replay-viewer';
import { t } from '../words';

/** Without a match, it asks for an exported file. */
export function ReplayPage({ matchId }: { readonly matchId: string | null }): ComponentChildren {
  return matchId === null ? <FilePage /> : <StoredReplay matchId={matchId} />;
}

function StoredReplay({ matchId }: { readonly matchId: string }): ComponentChildren {
  const { value: verification, error } = useLoaded(() => readMatch(matchId), matchId);
  if (error !== undefined) return <Refused error={error} />;
  if (verification === undefined) return <Waiting text={t('replay.loading')} />;
  if (!verification.ok) return <MessagePage title={t('replay.none')} text={explainFault(verification.fault)} />;
  return <ReplayViewer replay={verification} path={replayPath(matchId)} />;
}

function Refused({ error }: { readonly error: unknown }): ComponentChildren {
  const code = isRefusalBody(error) ? error.code : null;
  if (code === 'unknown-match')
    return <MessagePage title={t('replay.none')} text={t('replay.refused.unknown-match')} />;
  return (
    <MessagePage
      title={t('replay.none')}
      text={code === 'match-running' ? t('replay.refused.match-running') : errorMessage(error)}
    >
      <Button look="primary" label={t('records.retry')} onClick={() => location.reload()} />
    </MessagePage>
  );
}
