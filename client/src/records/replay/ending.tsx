import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import type { GameScreen, MatchFeed } from '../../games/contract';
import { tellingOf } from '../../playback/telling';
import { FloatingCard } from '../../shell/match/floating-card';
import { Dialog } from '../../shell/parts/dialog';
import { Podium } from '../../shell/results/podium';
import { verdictOf } from '../../shell/results/verdict';
import { t } from './words';

interface EndingProps {
  readonly screen: GameScreen;
  readonly feed: MatchFeed;
}

/** Says how the match came out, over its last moment. */
export function Ending({ screen, feed }: EndingProps): ComponentChildren {
  const [open, setOpen] = useState(false);
  const { result } = feed.shown.value;
  if (result === null) return <FloatingCard tone="news" text={t('outcome.unfinished')} />;

  const telling = tellingOf(feed);
  return (
    <FloatingCard tone="news" text={verdictOf(result, { names: telling.names, seat: null })}>
      <button type="button" class="button primary" onClick={() => setOpen(true)}>
        {t('outcome.results')}
      </button>
      {open && (
        <Dialog title={t('outcome.results')} shape="wide" onClose={() => setOpen(false)}>
          <div class="stack replay-results" aria-live="off">
            <Podium players={feed.players.value} result={result} />
            {screen.Summary && <screen.Summary {...telling} result={result} />}
          </div>
        </Dialog>
      )}
    </FloatingCard>
  );
}
