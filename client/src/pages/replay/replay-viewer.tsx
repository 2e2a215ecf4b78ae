import { useComputed } from '@preact/signals';
import type { RecordedPlayer } from '@three-skulls/shared/engine/record';
import type { Replay } from '@three-skulls/shared/engine/verification';
import seal from 'glyph:wax-seal';
import type { ComponentChildren } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { LoadedGame } from '../parts/game-info';
import type { GameScreen, MatchFeed } from '../../kit/contract';
import { findListing } from '../../games/registry';
import { MatchFrame } from '../match/match-frame';
import { BarButton, Button } from '../../ui/button';
import { Lazy } from '../../ui/lazy';
import { MessagePage, type Link } from '../../ui/page';
import { explainFault } from '../records/verdict';
import { About } from './about';
import { Controls } from './controls';
import { chaptersOf, narrate } from '../records/timeline';
import './replay.css';
import { useReplayPlayer } from './use-replay-player';
import { useReview } from './use-review';
import { t as tPages } from '../words';
import { t } from './words';
import { textContextOf } from '../../kit/naming';
import { FloatingCard } from '../match/floating-card';
import { Dialog } from '../../ui/dialog';
import { Outcome } from '../results/outcome';
import { describeWinners } from '../results/verdict';
import { language } from '../../ui/text/catalogue';
import { formatDay } from '../../ui/text/format';

const MAX_LOG_LINES = 500;

export interface ViewerProps {
  readonly replay: Replay;
  /** Its own address, relative to the site. A file has none. */
  readonly path: string | null;
  /** The way back, when it is shown at a table. The page's address then stays the table's. */
  readonly table?: Link | undefined;
  /** The end of the link that led here, which may name a move and a seat to review. */
  readonly hash?: string | undefined;
  /** Goes back to choosing a file. */
  readonly onClose?: () => void;
}

/** A verified match on its game's own table, with the controls to move through it. */
export function ReplayViewer(props: ViewerProps): ComponentChildren {
  const { game } = props.replay.record;
  const listing = findListing(game);
  if (!listing) return <MessagePage title={t('replay.none')} text={explainFault({ code: 'unknown-game', game })} />;
  return (
    <Lazy load={() => listing.loadScreen()}>{(screen) => <LoadedViewer {...props} {...{ listing, screen }} />}</Lazy>
  );
}

function LoadedViewer({ listing, screen, ...props }: ViewerProps & LoadedGame): ComponentChildren {
  const { replay, path, table, hash = '' } = props;
  const { record } = replay;
  const { player, reviewed } = useReplayPlayer(replay, hash, path !== null && !table);
  const review = useReview({ listing, screen, replay, player, reviewed });
  const feed = player.feed.value;
  const [aboutOpen, setAboutOpen] = useState(false);

  const lines = useComputed(() => narrate(replay, screen, player.feed.value.seat));
  const log = useComputed(() => {
    const shownStep = player.feed.value.shown.value.step;
    return lines.value.filter(({ step }) => step <= shownStep).slice(-MAX_LOG_LINES);
  });
  const stops = useMemo(() => {
    const chapters = chaptersOf(replay).map(({ step, progress }) => ({
      value: step,
      label: listing.describeProgress(progress),
    }));
    return [...chapters, { value: player.lastStep, label: t('replay.controls.end') }];
  }, [language.value]);

  if (review.practice) return review.practice;
  return (
    <MatchFrame
      {...{ listing, screen, feed, log }}
      subtitle={t('replay.subtitle', { day: formatDay(new Date(record.endedAt).getTime()) })}
      tab={t('replay.title', { game: listing.title() })}
      back={table ?? { href: './', label: tPages('ui.homeLink') }}
      buttons={
        <>
          {review.button}
          <BarButton glyph={seal} label={t('replay.about.button')} onClick={() => setAboutOpen(true)} />
          {aboutOpen && <About {...props} onDone={() => setAboutOpen(false)} />}
        </>
      }
      drawer={review.drawer}
      footer={<Controls player={player} stops={stops} players={record.players} />}
    >
      <div role="status">
        {feed.shown.value.step === player.lastStep && <Ending screen={screen} feed={feed} players={record.players} />}
      </div>
    </MatchFrame>
  );
}

interface EndingProps {
  readonly screen: GameScreen;
  readonly feed: MatchFeed;
  readonly players: readonly RecordedPlayer[];
}

/** Says how the match came out, over its last moment. */
function Ending({ screen, feed, players }: EndingProps): ComponentChildren {
  const [open, setOpen] = useState(false);
  const { result } = feed.shown.value;
  if (result === null) return <FloatingCard tone="news" text={t('replay.outcome.unfinished')} />;

  const context = textContextOf(feed);
  return (
    <>
      <Button
        look="primary replay-outcome"
        label={t('replay.outcome.results', { verdict: describeWinners(result, { names: context.names, seat: null }) })}
        onClick={() => setOpen(true)}
      />
      {open && (
        <Dialog title={t('replay.outcome.title')} shape="wide" onClose={() => setOpen(false)}>
          <div class="stack" aria-live="off">
            <Outcome {...{ screen, feed, result }} credited={players} />
            {screen.Summary && <screen.Summary {...context} result={result} />}
          </div>
        </Dialog>
      )}
    </>
  );
}
