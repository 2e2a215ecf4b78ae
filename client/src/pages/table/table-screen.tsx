import { isRefusal, Refusal } from '@three-skulls/shared/protocol/errors';
import type { ComponentChildren } from 'preact';
import { useRef } from 'preact/hooks';
import type { TableConnection } from '../../connection/table-connection';
import { findListing } from '../../games/registry';
import { useSavedCommitment } from '../records/commitment-view';
import { useChatNotices } from '../chat/notices';
import { LazyLobby } from './lazy-lobby';
import { LiveMatch } from './live-match';
import { NotificationUpkeep, useHiddenReport } from '../notifications/at-table';
import { enterAs, tabGuestAt } from '../parts/tab-guest';
import { BorrowedStrip, TableBanners } from '../people/banners';
import { NudgeOffers, StillThere } from '../people/nudges';
import { useOwnClaim } from '../people/own-claim';
import { Button } from '../../ui/button';
import { Lazy, MissingPage, OutdatedPage, Waiting } from '../../ui/lazy';
import { MessagePage } from '../../ui/page';
import { RequestButton } from '../../ui/task';
import { useChangeNotices, useConnectionWatch, useIdentityNotice, useQuickStart, useRememberedTable } from './hooks';
import { useSession, type SessionProps } from '../parts/session';
import { ReplayAtTable } from './replay-at-table';
import { errorMessage } from '../../ui/notices';
import { useForcedCardWish } from '../parts/forced-card';
import { t } from '../words';

/** Shows the screen for the table's phase and the connection's status. Unmounting it closes the connection. */
export function TableScreen({ connection }: { readonly connection: TableConnection }): ComponentChildren {
  const session = useSession(connection);
  const isSettingUp = useQuickStart(connection);
  useConnectionWatch(connection);
  useHiddenReport(connection);
  useRememberedTable(session);
  useChangeNotices(session);
  useIdentityNotice(session);
  useForcedCardWish(session);
  useOwnClaim(connection);
  useSavedCommitment(session.table);
  useChatNotices(connection);
  const wasDown = useRef(false);
  if (connection.status !== 'closed') wasDown.current = connection.status === 'reconnecting';

  if (connection.closedBecause === 'wrong-version') return <OutdatedPage />;
  if (connection.closedBecause === 'signed-out')
    return <SignedOut session={session} text={t('table.signedOut.text')} />;
  // A device that was out of reach learns only that its token no longer works, and not why.
  if (connection.closedBecause === 'removed' && wasDown.current)
    return <SignedOut session={session} text={t('table.signedOut.meanwhile')} />;
  if (connection.status === 'closed') {
    return (
      <MessagePage
        title={t('table.closed.title')}
        text={errorMessage(new Refusal(connection.closedBecause ?? 'closed'))}
      />
    );
  }
  if (connection.status === 'replaced') {
    return (
      <MessagePage title={t('table.replaced.title')} text={t('table.replaced.text')}>
        <RequestButton look="primary" label={t('table.replaced.takeBack')} run={() => takeBack(connection)} />
      </MessagePage>
    );
  }
  return isSettingUp ? <Waiting text={t('table.entering')} /> : <Connected session={session} />;
}

/** Meanwhile, the other device may have signed this one out. */
async function takeBack(connection: TableConnection): Promise<void> {
  try {
    await connection.takeBack();
  } catch (error) {
    if (!isRefusal(error, 'bad-token')) throw error;
    enterAs(connection.code, tabGuestAt(connection.code));
  }
}

function SignedOut({ session: { connection }, text }: SessionProps & { readonly text: string }): ComponentChildren {
  return (
    <MessagePage title={t('table.signedOut.title')} text={text}>
      <Button look="primary" label={t('table.signedOut.again')} onClick={() => enterAs(connection.code, null)} />
    </MessagePage>
  );
}

function Connected({ session }: SessionProps): ComponentChildren {
  const { code, personId } = session.connection;
  const claim = tabGuestAt(code)?.claim;
  if (claim && claim.person.id !== personId)
    return (
      <Lazy key="claim-page" load={() => import('./claim-page')}>
        {({ ClaimPage }) => <ClaimPage session={session} claim={claim} />}
      </Lazy>
    );
  return (
    <>
      <BorrowedStrip session={session} />
      <ReplayAtTable session={session}>
        <Phase key={personId} session={session} />
      </ReplayAtTable>
      <StillThere session={session} />
      <NotificationUpkeep session={session} />
    </>
  );
}

function Phase({ session }: SessionProps): ComponentChildren {
  const { match, phase } = session.table;
  if (phase === 'stopped') return <Stopped session={session} />;
  if (!match) return <LazyLobby session={session} />;
  const listing = findListing(match.game);
  if (!listing) return <MissingPage />;
  return (
    <Lazy key={listing.id} load={() => listing.loadScreen()}>
      {(screen) => <LiveMatch key={`${match.id}/${session.connection.seat}`} {...{ session, listing, screen }} />}
    </Lazy>
  );
}

function Stopped({ session }: SessionProps): ComponentChildren {
  const { connection, isHost } = session;
  return (
    <MessagePage title={t('table.stopped.title')} text={t('table.stopped.text')}>
      {isHost ? (
        <RequestButton look="primary" label={t('table.toLobby')} run={() => connection.abandon()} />
      ) : (
        <p>{t('table.stopped.wait')}</p>
      )}
      <NudgeOffers session={session} />
      <TableBanners session={session} />
    </MessagePage>
  );
}
