import bulb from 'glyph:light-bulb';
import type { ComponentChildren } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { GameScreen, Lesson } from '../../kit/contract';
import type { LiveFeed } from '../../kit/playback/live-feed';
import { textContextOf } from '../../kit/playback/text-context';
import { BarButton } from '../../ui/icon';
import { notifyError, notify } from '../../ui/notices';
import { useTask } from '../../ui/task';
import { FloatingCard } from './floating-card';
import { isStillToLearn, isTeaching, markLearned, setTeaching } from '../parts/lessons';
import { t } from '../words';

interface FeedProps {
  readonly feed: LiveFeed;
}

interface CoachProps extends FeedProps {
  readonly game: string;
  readonly screen: GameScreen;
}

export function HintButton({ feed }: FeedProps): ComponentChildren {
  const task = useTask();
  const canAsk = feed.prompt.value !== null;
  const ask = (): void =>
    canAsk ? task.run(() => feed.takeHint().catch(notifyError)) : notify(t('match.hint.notNow'));
  return <BarButton glyph={bulb} label={t('match.hint.button')} unavailable={!canAsk || task.busy} onPress={ask} />;
}

/** The hint that was asked for, or else the next lesson of a guided match. */
export function Coach(props: CoachProps): ComponentChildren {
  const { game, screen, feed } = props;
  const [dismissed, setDismissed] = useState<unknown>(null);
  const lesson = useLesson(props);
  const advice = feed.advice.value;

  if (advice && advice !== dismissed) {
    return (
      <FloatingCard tone="advice" lead={t('match.hint.title')} text={screen.explain(advice, textContextOf(feed))}>
        <button type="button" class="button quiet" onClick={() => setDismissed(advice)}>
          {t('ui.close')}
        </button>
        <button type="button" class="button" onClick={() => feed.act(advice.action)}>
          {t('match.hint.play')}
        </button>
      </FloatingCard>
    );
  }
  return (
    lesson && (
      <FloatingCard tone="advice" text={lesson.text}>
        <button type="button" class="button quiet" onClick={() => setTeaching(game, false)}>
          {t('match.lesson.stop')}
        </button>
        <button type="button" class="button" onClick={() => markLearned(game, lesson.id)}>
          {t('match.lesson.next')}
        </button>
      </FloatingCard>
    )
  );
}

/** A lesson stays until it is put away or a move is made, so that the bots cannot hurry a slow reader. */
function useLesson({ game, screen, feed }: CoachProps): Lesson | undefined {
  const held = useRef<Lesson>(undefined);
  const hasAnswered = feed.sent.value !== null;
  useEffect(() => {
    if (hasAnswered && held.current) markLearned(game, held.current.id);
  }, [hasAnswered]);

  const isNew = ({ id }: Lesson): boolean => isStillToLearn(game, id);
  if (held.current && isNew(held.current)) return held.current;
  const isTimely = isTeaching(game) && !hasAnswered && !feed.animating.value;
  held.current = isTimely ? screen.teach(feed.prompt.value, textContextOf(feed)).find(isNew) : undefined;
  return held.current;
}
