import { useComputed } from '@preact/signals';
import type { Replay } from '@three-skulls/shared/engine/verification';
import seal from 'glyph:wax-seal';
import type { ComponentChildren } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { GameListing, GameScreen } from '../../kit/contract';
import { findListing } from '../../games/registry';
import { MatchFrame } from '../match/match-frame';
import { BarButton } from '../../ui/icon';
import { Lazy } from '../../ui/lazy';
import { MessagePage } from '../../ui/message-page';
import { explainFault } from '../records/fault-words';
import { About } from './about';
import { Controls } from './controls';
import { Ending } from './ending';
import { narrate } from './narration';
import './replay.css';
import { chaptersOf } from './timeline';
import { useReplayPlayer } from './use-replay-player';
import { t } from '../words';

const MAX_LOG_LINES = 500;

export interface ViewerProps {
  readonly replay: Replay;
  /** Its own address, relative to the site. A file has none. */
  readonly path: string | null;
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

interface LoadedViewerProps extends ViewerProps {
  readonly listing: GameListing;
  readonly screen: GameScreen;
}

function LoadedViewer({ listing, screen, ...props }: LoadedViewerProps): ComponentChildren {
  const { replay, path } = props;
  const { record } = replay;
  const player = useReplayPlayer(replay, path !== null);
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
  }, []);

  return (
    <MatchFrame
      {...{ listing, screen, feed, log }}
      subtitle={t('replay.subtitle', { day: new Date(record.endedAt).toLocaleDateString([], { dateStyle: 'medium' }) })}
      tab={t('replay.title', { game: listing.title() })}
      back={{ href: './', label: t('ui.homeLink') }}
      buttons={
        <>
          <BarButton glyph={seal} label={t('replay.about.button')} onPress={() => setAboutOpen(true)} />
          {aboutOpen && <About {...props} onDone={() => setAboutOpen(false)} />}
        </>
      }
      footer={<Controls player={player} stops={stops} players={record.players} />}
    >
      <div role="status">{feed.shown.value.step === player.lastStep && <Ending screen={screen} feed={feed} />}</div>
    </MatchFrame>
  );
}
