import bulb from 'glyph:light-bulb';
import type { ComponentChildren } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { BarButton, Button } from '../../ui/button';
import type { GameScreen, Lesson, MatchFeed } from '../../kit/contract';
import type { LiveFeed } from '../../kit/playback/live-feed';
import { textContextOf } from '../../kit/naming';
import { useLoaded } from '../../ui/hooks';
import { clearNotices, notify, notifyError } from '../../ui/notices';
import { useTask } from '../../ui/task';
import { FloatingCard } from './overlays';
import { isStillToLearn, isTeaching, markLearned, setTeaching } from '../parts/lessons';
import { t } from '../words';

interface FeedProps {
  readonly feed: MatchFeed & Pick<LiveFeed, 'takeHint'>;
}

interface CoachProps extends FeedProps {
  readonly game: string;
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
export function Hint({ screen, feed }: Omit<CoachProps, 'game'>): ComponentChildren {
  const [dismissed, setDismissed] = useState<unknown>(null);
  const advice = feed.advice.value === dismissed ? null : feed.advice.value;
  const { value: loaded, error } = useLoaded(
    async () => advice && Promise.all([import('./hint/hint-card'), screen.loadCoach()]),
    String(advice !== null),
  );
  if (error !== undefined) return <FloatingCard tone="news" text={t('ui.fault.loading')} />;
  if (!advice || !loaded) return null;
  const [{ HintCard }, coach] = loaded;
  return <HintCard {...{ feed, coach, advice }} onClose={() => setDismissed(advice)} />;
}

/** The next lesson of a guided match. */
export function Tip(props: CoachProps): ComponentChildren {
  const { game } = props;
  const lesson = useLesson(props);
  return (
    lesson && (
      <FloatingCard key={lesson.id} tone="advice" text={lesson.text} subject={lesson.subject}>
        <Button look="quiet" label={t('match.lesson.stop')} onClick={() => setTeaching(game, false)} />
        <Button label={t('match.lesson.next')} onClick={() => markLearned(game, lesson.id)} />
      </FloatingCard>
    )
  );
}

/**
 * A lesson stays until it is put away or a move is made, so that the bots cannot hurry a slow reader. A fleeting one
 * comes and goes with its question.
 */
function useLesson({ game, screen, feed }: CoachProps): Lesson | undefined {
  // A lesson may outlast the moment that it is about, so it is kept as the way to tell it, in any language.
  const held = useRef<() => Lesson | undefined>(undefined);
  const hasAnswered = feed.sent.value !== null;
  useEffect(() => {
    const lesson = hasAnswered && held.current?.();
    if (lesson) markLearned(game, lesson.id);
  }, [hasAnswered]);

  const isNew = ({ id }: Lesson): boolean => isStillToLearn(game, id);
  const last = held.current?.();
  const unread = last && isNew(last) ? last : undefined;
  if (hasAnswered || !isTeaching(game)) return unread;

  const [prompt, context] = [feed.prompt.value, textContextOf(feed)];
  const due = screen.teach(prompt, context).filter(isNew);
  const kept = due.find(({ id }) => id === unread?.id) ?? (unread?.fleeting ? undefined : unread);
  const next = feed.animating.value ? undefined : due[0];
  const shown = next?.fleeting && !kept?.fleeting ? next : (kept ?? next);
  if (!shown) held.current = undefined;
  else if (shown !== unread) held.current = () => screen.teach(prompt, context).find(({ id }) => id === shown.id);
  return shown;
}
