import bulb from 'glyph:light-bulb';
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { BarButton } from '../../../ui/button';
import type { GameScreen, MatchFeed } from '../../../kit/contract';
import type { LiveFeed } from '../../../kit/playback/live-feed';
import { useLoaded } from '../../../ui/hooks';
import { clearNotices, notify, notifyError } from '../../../ui/notices';
import { useTask } from '../../../ui/task';
import { FloatingCard } from '../floating-card';
import { t } from '../../words';

interface FeedProps {
  readonly feed: MatchFeed & Pick<LiveFeed, 'takeHint'>;
}

interface HintProps extends FeedProps {
  readonly screen: GameScreen;
}

export function HintButton({ feed }: FeedProps): ComponentChildren {
  const task = useTask();
  const canAsk = feed.prompt.value !== null;
  function ask(): void {
    if (!canAsk) return notify(t('match.hint.notNow'));
    clearNotices('news');
    task.run(() => feed.takeHint().catch(notifyError));
  }
  return <BarButton glyph={bulb} label={t('match.hint.button')} aria-disabled={!canAsk || task.busy} onClick={ask} />;
}

/** The hint that was asked for. Its words are fetched with the first one. */
export function Hint({ screen, feed }: HintProps): ComponentChildren {
  const [dismissed, setDismissed] = useState<unknown>(null);
  const advice = feed.advice.value === dismissed ? null : feed.advice.value;
  const { value: loaded, error } = useLoaded(
    async () => advice && Promise.all([import('./hint-card'), screen.loadCoach()]),
    String(advice !== null),
  );
  if (error !== undefined) return <FloatingCard tone="news" text={t('ui.fault.loading')} />;
  if (!advice || !loaded) return null;
  const [{ HintCard }, coach] = loaded;
  return <HintCard {...{ feed, coach, advice }} onClose={() => setDismissed(advice)} />;
}
