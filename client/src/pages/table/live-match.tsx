import type { ComponentChildren } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import type { LoadedGame } from '../parts/game-info';
import { Button } from '../../ui/button';
import { createLiveFeed, type LiveFeed } from '../../kit/playback/live-feed';
import { playSound } from '../../kit/sound';
import { ChatButton, ChatPanel } from '../chat/chat';
import { Notices, notifyError } from '../../ui/notices';
import { Claims } from '../people/banners';
import { NotificationOffer } from '../notifications/at-table';
import { NudgeOffers } from '../people/nudges';
import { watchersAt } from '../people/watchers';
import { animationSpeed } from '../../ui/browser/preferences';
import { Lazy } from '../../ui/lazy';
import { describeWinners } from '../results/verdict';
import { textContextOf } from '../../kit/naming';
import { MenuButton } from '../table-frame/menu-button';
import type { SessionProps, TableSession } from '../parts/session';
import { pageHidden } from '../../ui/browser/visibility';
import { useTurnChime, useWakeLock } from '../../kit/attention';
import { Hint, HintButton } from '../match/hint/hint';
import { Tip } from '../match/tip';
import { Drawer } from '../match/drawer';
import { isTeaching } from '../parts/lessons';
import { OutCard } from './out-card';
import { FloatingCard } from '../match/floating-card';
import { useAbsence } from '../match/absence';
import { useLoaded } from '../../ui/hooks';
import { MatchFrame } from '../match/match-frame';
import { NewsCard, PauseCard, SeatOffer, SeatRequest } from './table-cards';
import { t } from '../words';

/** How long the last move is left on the table before the results take its place. */
const LAST_LOOK_MS = 1800;

const loadResults = () => import('../results/results');

type MatchProps = SessionProps & LoadedGame;

/** One match from one seat, through to its results. */
export function LiveMatch({ session, listing, screen }: MatchProps): ComponentChildren {
  const [feed, setFeed] = useState<LiveFeed | null>(null);
  useLayoutEffect(() => {
    const created = createLiveFeed(session.connection, { screen, hidden: pageHidden, onRefusal: notifyError });
    setFeed(created);
    return () => created?.dispose();
  }, []);
  return feed && <TableOrResults {...{ session, listing, screen, feed }} />;
}

interface FeedProps extends MatchProps {
  readonly feed: LiveFeed;
}

function TableOrResults(props: FeedProps): ComponentChildren {
  const { result } = props.feed.shown.value;
  const [atResults, setAtResults] = useState(result !== null);
  const { session, screen, feed } = props;
  const absence = useAbsence(session, screen, feed);
  const [replaying, setReplaying] = useState(false);
  const isSlow = session.table.settings.pace === 'slow';
  const isWanted = isSlow || absence !== null;
  const parts = useLoaded(async () => (isWanted ? import('../slow/match-parts') : undefined), String(isWanted)).value;
  const slow = isSlow && feed.seat !== null && result === null ? parts : undefined;

  useEffect(() => {
    if (result === null || atResults) return undefined;
    playSound('fanfare');
    // Fetched during the last look. If that fails, `Lazy` says so.
    loadResults().catch(() => undefined);
    const timer = setTimeout(() => setAtResults(true), LAST_LOOK_MS / animationSpeed.peek());
    return () => clearTimeout(timer);
  }, [result !== null]);

  function endReplay(): void {
    setReplaying(false);
    absence?.putAway();
  }

  if (replaying && absence && parts)
    return <parts.RecapReplay {...props} present={feed} absence={absence} onClose={endReplay} />;
  if (result && atResults)
    return (
      <Lazy load={loadResults}>
        {({ Results }) => (
          <Results
            {...props}
            result={result}
            account={absence && parts && <parts.AbsencePanel {...{ absence, screen, feed }} />}
            onLookBack={() => setAtResults(false)}
          />
        )}
      </Lazy>
    );
  return (
    <AtTheTable
      {...props}
      news={
        <>
          {absence && parts && <parts.AbsenceCard {...{ absence, screen, feed }} onReplay={() => setReplaying(true)} />}
          {slow && <slow.AnswersPointer session={session} feed={feed} />}
        </>
      }
      resting={slow && <slow.WaitingCard session={session} feed={feed} />}
    >
      {result && (
        <FloatingCard tone="news" text={describeWinners(result, textContextOf(props.feed))}>
          <Button look="primary" label={t('match.toResults')} onClick={() => setAtResults(true)} />
        </FloatingCard>
      )}
    </AtTheTable>
  );
}

/** Cards for the notice board: `children` come before all others, `news` after other people's requests, and `resting` last. */
type TableProps = FeedProps & Readonly<Record<'children' | 'news' | 'resting', ComponentChildren>>;

function AtTheTable({ session, listing, screen, feed, news, resting, children }: TableProps): ComponentChildren {
  const [chatting, setChatting] = useState(false);
  const isMyMove = feed.prompt.value !== null;
  useTurnChime(feed);
  // At a slow table, a wait for someone who is away may last days.
  const isLongWait = feed.players.value.some(
    ({ asked, atSlowTable, bot, connected }) => atSlowTable && asked && !bot && !connected,
  );
  useWakeLock(session.table.phase === 'playing' && !isLongWait);

  return (
    <MatchFrame
      {...{ listing, screen, feed }}
      log={feed.log}
      onLogOpen={feed.recallLog}
      resting={resting}
      teaching={isTeaching(listing.id)}
      subtitle={subtitleOf(session)}
      tab={isMyMove ? t('match.yourTurnAt', { title: listing.title() }) : undefined}
      buttons={
        <>
          {session.table.settings.hints && feed.seat !== null && <HintButton feed={feed} />}
          <ChatButton session={session} aria-pressed={chatting} onClick={() => setChatting(!chatting)} />
          <MenuButton session={session} />
        </>
      }
      drawer={
        chatting && (
          <Drawer title={t('chat.title')} onClose={() => setChatting(false)}>
            <ChatPanel session={session} />
          </Drawer>
        )
      }
    >
      {children}
      <SeatRequest session={session} />
      <Claims session={session} Card={NewsCard} />
      {news}
      <Hint screen={screen} feed={feed} />
      <NotificationOffer session={session} Card={NewsCard} />
      {!session.table.paused && <Tip game={listing.id} screen={screen} feed={feed} />}
      {/* What follows can stand for minutes, so passing chat comes before it. */}
      <Notices only="speech" />
      <OutCard {...{ session, screen, feed }} />
      <NudgeOffers session={session} Card={NewsCard} />
      <SeatOffer session={session} />
      <PauseCard session={session} />
    </MatchFrame>
  );
}

function subtitleOf({ connection, table }: TableSession): string {
  const count = watchersAt(table).length;
  const audience = connection.seat === null ? t('match.youWatch') : count > 0 && t('match.watchers', { count });
  return [audience, t('tableName', { code: table.code })].filter(Boolean).join(' · ');
}
