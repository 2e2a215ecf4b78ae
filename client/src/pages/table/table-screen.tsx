import { REFUSALS } from '@three-skulls/shared/protocol/errors';
import type { ComponentChildren } from 'preact';
import type { TableConnection } from '../../connection/table-connection';
import { findListing } from '../../games/registry';
import { useKeptSeal } from '../records/seal';
import { useChatNotices } from '../chat/heard';
import { Lobby } from '../lobby/lobby';
import { LiveMatch } from '../match/live-match';
import { Lazy, MissingPage, Waiting } from '../../ui/lazy';
import { MessagePage } from '../../ui/message-page';
import { Command } from '../../ui/task';
import { useKeptConnection, useQuickStart, useRememberedTable, useTableNews } from './upkeep';
import { useVisit, type VisitProps } from '../parts/visit';
import { t } from '../table-frame/words';

/** Shows whichever screen the table and the connection call for. It hangs up when it goes. */
export function TableScreen({ connection }: { readonly connection: TableConnection }): ComponentChildren {
  const visit = useVisit(connection);
  const isSettingUp = useQuickStart(connection);
  useKeptConnection(connection);
  useRememberedTable(visit);
  useTableNews(visit);
  useKeptSeal(visit.table);
  useChatNotices(connection);

  if (connection.status === 'closed') {
    return <MessagePage title={t('closed.title')} text={REFUSALS[connection.closedBecause ?? 'closed']} />;
  }
  if (connection.status === 'replaced') {
    return (
      <MessagePage title={t('replaced.title')} text={t('replaced.text')}>
        <Command class="primary" run={() => connection.takeBack()}>
          {t('replaced.takeBack')}
        </Command>
      </MessagePage>
    );
  }
  return isSettingUp ? <Waiting text={t('entering')} /> : <Phase visit={visit} />;
}

function Phase({ visit }: VisitProps): ComponentChildren {
  const { match, phase } = visit.table;
  if (phase === 'stopped') return <Stopped visit={visit} />;
  if (!match) return <Lobby visit={visit} />;
  const listing = findListing(match.game);
  // The server has been upgraded under this page, and has a game that the page has not.
  if (!listing) return <MissingPage />;
  return (
    <Lazy key={listing.id} load={() => listing.loadScreen()}>
      {(screen) => <LiveMatch key={`${match.id}/${visit.connection.seat}`} {...{ visit, listing, screen }} />}
    </Lazy>
  );
}

function Stopped({ visit: { connection, isHost } }: VisitProps): ComponentChildren {
  return (
    <MessagePage title={t('stopped.title')} text={t('stopped.text')}>
      {isHost ? (
        <Command class="primary" run={() => connection.abandon()}>
          {t('toLobby')}
        </Command>
      ) : (
        <p>{t('stopped.wait')}</p>
      )}
    </MessagePage>
  );
}
