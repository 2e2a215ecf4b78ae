import type { ComponentChildren } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { MatchFeed } from '../../kit/contract';
import { readStored, writeStored } from '../../ui/browser/storage';
import { Button } from '../../ui/button';
import { CloseButton } from '../../ui/dialog';
import { FloatingCard } from '../match/floating-card';
import type { SessionProps } from '../parts/session';
import { StandingAnswersDialog } from './standing-answers';
import { t } from './words';

/** Points to the standing answers once in each slow match, until it is put away or a move is made. */
export function AnswersPointer({ session, feed }: SessionProps & { readonly feed: MatchFeed }): ComponentChildren {
  const { code, match, paused } = session.table;
  const key = `pointed-to-answers:${code}`;
  const [isShown, setShown] = useState(() => readStored(key) !== match?.id);
  const [isOpen, setOpen] = useState(false);
  const hasAnswered = feed.sent.value !== null;

  function putAway(): void {
    writeStored(key, match?.id);
    setShown(false);
    setOpen(false);
  }
  useEffect(() => void (hasAnswered && !isOpen && putAway()), [hasAnswered]);

  if (isOpen) return <StandingAnswersDialog session={session} onClose={putAway} />;
  return (
    isShown &&
    !paused && (
      <FloatingCard tone="news" text={t('answers.pointer')}>
        <Button label={t('answers.open')} onClick={() => setOpen(true)} />
        <CloseButton onClick={putAway} />
      </FloatingCard>
    )
  );
}
