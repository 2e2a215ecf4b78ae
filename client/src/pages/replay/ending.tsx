import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import type { GameScreen, MatchFeed } from '../../kit/contract';
import { textContextOf } from '../../kit/playback/text-context';
import { FloatingCard } from '../match/floating-card';
import { Dialog } from '../../ui/dialog';
import { Podium } from '../../kit/components/podium';
import { describeWinners } from '../results/verdict';
import { t } from '../words';

interface EndingProps {
  readonly screen: GameScreen;
  readonly feed: MatchFeed;
}

/** Says how the match came out, over its last moment. */
export function Ending({ screen, feed }: EndingProps): ComponentChildren {
  const [open, setOpen] = useState(false);
  const { result } = feed.shown.value;
  if (result === null) return <FloatingCard tone="news" text={t('replay.outcome.unfinished')} />;

  const context = textContextOf(feed);
  return (
    <>
      <button type="button" class="button primary replay-outcome" onClick={() => setOpen(true)}>
        {t('replay.outcome.results', { verdict: describeWinners(result, { names: context.names, seat: null }) })}
      </button>
      {open && (
        <Dialog title={t('replay.outcome.title')} shape="wide" onClose={() => setOpen(false)}>
          <div class="stack" aria-live="off">
            <Podium players={feed.players.value} result={result} />
            {screen.Summary && <screen.Summary {...context} result={result} />}
          </div>
        </Dialog>
      )}
    </>
  );
}
