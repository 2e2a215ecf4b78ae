import { tablePath } from '@three-skulls/shared/protocol/invite-code';
import type { ComponentChildren } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { divertLinks } from '../../ui/browser/navigation';
import { useBackToClose } from '../../ui/hooks';
import { Lazy } from '../../ui/lazy';
import type { SessionProps } from '../parts/session';
import { routeOf } from '../routes';
import { t } from '../words';

/**
 * Shows its children, until a link to a replay is followed. The replay then takes their place without leaving the
 * table, and gives way as soon as a match begins.
 */
export function ReplayAtTable({
  session: { table },
  children,
}: SessionProps & { readonly children: ComponentChildren }): ComponentChildren {
  const [link, setLink] = useState<Pick<ReplayProps, 'matchId' | 'hash'> | null>(null);
  const close = (): void => setLink(null);
  const runningMatch = table.phase === 'playing' ? table.match?.id : undefined;

  useEffect(() => void (runningMatch && close()), [runningMatch]);
  useEffect(
    () =>
      divertLinks((path, hash) => {
        const route = routeOf(path);
        if (route.page === 'replay' && route.matchId !== null) setLink({ matchId: route.matchId, hash });
        else if (path === tablePath(table.code)) close();
        else return false;
        return true;
      }),
    [],
  );

  return link === null ? children : <Replay {...link} code={table.code} onClose={close} />;
}

interface ReplayProps {
  readonly matchId: string;
  readonly hash: string;
  readonly code: string;
  readonly onClose: () => void;
}

function Replay({ matchId, hash, code, onClose }: ReplayProps): ComponentChildren {
  useBackToClose(onClose);
  return (
    <Lazy load={() => import('../replay/replay-page')}>
      {({ ReplayPage }) => (
        <ReplayPage matchId={matchId} hash={hash} table={{ href: tablePath(code), label: t('table.backLink') }} />
      )}
    </Lazy>
  );
}
