import bulb from 'glyph:light-bulb';
import type { ComponentChildren } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { BarButton, Button } from '../../ui/button';
import type { GameScreen, Lesson } from '../../kit/contract';
import type { LiveFeed } from '../../kit/playback/live-feed';
import { textContextOf } from '../../kit/naming';
import { notify, notifyError } from '../../ui/notices';
import { useTask } from '../../ui/task';
import { FloatingCard } from './overlays';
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
  return <BarButton glyph={bulb} label={t('match.hint.button')} aria-disabled={!canAsk || task.busy} onClick={ask} />;
}

/** Shows the hint that was asked for, or else the next lesson of a guided match. */
export function Coach(props: CoachProps): ComponentChildren {
  const { game, screen, feed } = props;
  const [dismissed, setDismissed] = useState<unknown>(null);
  const lesson = useLesson(props);
  const advice = feed.advice.value;

  if (advice && advice !== dismissed) {
    return (
      <FloatingCard tone="advice" lead={t('match.hint.title')} text={screen.explain(advice, textContextOf(feed))}>
        <Button look="quiet" label={t('ui.close')} onClick={() => setDismissed(advice)} />
        <Button label={t('match.hint.play')} onClick={() => feed.act(advice.action)} />
      </FloatingCard>
    );
  }
  return (
    lesson && (
      <FloatingCard tone="advice" text={lesson.text}>
        <Button look="quiet" label={t('match.lesson.stop')} onClick={() => setTeaching(game, false)} />
        <Button label={t('match.lesson.next')} onClick={() => markLearned(game, lesson.id)} />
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
