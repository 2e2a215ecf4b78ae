import type { ComponentChildren } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { Button } from '../../ui/button';
import type { GameScreen, Lesson, MatchFeed } from '../../kit/contract';
import { textContextOf } from '../../kit/naming';
import { FloatingCard } from './floating-card';
import { isStillToLearn, isTeaching, markLearned, setTeaching } from '../parts/lessons';
import { t } from '../words';

interface TipProps {
  readonly game: string;
  readonly screen: GameScreen;
  readonly feed: MatchFeed;
}

/** The next lesson of a guided match. */
export function Tip(props: TipProps): ComponentChildren {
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
function useLesson({ game, screen, feed }: TipProps): Lesson | undefined {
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
