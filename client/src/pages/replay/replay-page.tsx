import type { Rejection } from '@three-skulls/shared/engine/record';
import { isRefusal } from '@three-skulls/shared/protocol/errors';
import type { Faces } from '@three-skulls/shared/protocol/records';
import type { ComponentChildren } from 'preact';
import { callApi } from '../../connection/api';
import { siteUrl } from '../../ui/browser/navigation';
import { Button } from '../../ui/button';
import { Waiting } from '../../ui/lazy';
import { MessagePage } from '../../ui/page';
import { errorMessage } from '../../ui/notices';
import { useLoaded } from '../../ui/hooks';
import { recordPath, replayPath } from '../records/addresses';
import { explainFault } from '../records/verdict';
import { readMatch } from '../records/verification';
import { FilePage } from './file-page';
import { ReplayViewer, type ViewerProps } from './replay-viewer';
import type { ReplayWithFaces } from '../records/timeline';
import { t as tPages } from '../words';
import { t } from './words';

type PageProps = Pick<ViewerProps, 'table' | 'hash'> & { readonly matchId: string | null };

/** Without a match, it asks for an exported file. */
export function ReplayPage({ matchId, table, hash = location.hash }: PageProps): ComponentChildren {
  return matchId === null ? <FilePage /> : <StoredReplay {...{ matchId, table, hash }} />;
}

function StoredReplay({ matchId, table, hash }: PageProps & { readonly matchId: string }): ComponentChildren {
  const { value: verification, error } = useLoaded(() => readWithFaces(matchId), matchId);
  if (error !== undefined) return <Refused error={error} />;
  if (verification === undefined) return <Waiting text={t('replay.loading')} />;
  if (!verification.ok) return <MessagePage title={t('replay.none')} text={explainFault(verification.fault)} />;
  return <ReplayViewer replay={verification} path={replayPath(matchId)} table={table} hash={hash} />;
}

async function readWithFaces(matchId: string): Promise<ReplayWithFaces | Rejection> {
  // The record has faces of its own to fall back on, and its refusal is the one that says why.
  const faces = callApi<Faces>(siteUrl, `${recordPath(matchId)}/faces`).catch(() => null);
  return { ...(await readMatch(matchId)), ...(await faces) };
}

function Refused({ error }: { readonly error: unknown }): ComponentChildren {
  if (isRefusal(error, 'unknown-match'))
    return <MessagePage title={t('replay.none')} text={t('replay.refused.unknown-match')} />;
  return (
    <MessagePage
      title={t('replay.none')}
      text={isRefusal(error, 'match-running') ? t('replay.refused.match-running') : errorMessage(error)}
    >
      <Button look="primary" label={tPages('records.retry')} onClick={() => location.reload()} />
    </MessagePage>
  );
}
