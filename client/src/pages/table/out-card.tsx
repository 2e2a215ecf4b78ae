import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import type { GameScreen, MatchFeed } from '../../kit/contract';
import { textContextOf } from '../../kit/naming';
import { navigate } from '../../ui/browser/navigation';
import { Button } from '../../ui/button';
import { RequestButton } from '../../ui/task';
import type { SessionProps } from '../parts/session';
import { t } from '../words';
import { FloatingCard } from '../match/floating-card';

interface OutCardProps extends SessionProps {
  readonly screen: GameScreen;
  readonly feed: MatchFeed;
}

/** Offers a player who has been knocked out the result, if only bots play on, and otherwise a way to go. */
export function OutCard({ session: { connection }, screen, feed }: OutCardProps): ComponentChildren {
  const [dismissed, setDismissed] = useState<string | null>(null);
  const isOut = (seat: number): boolean => screen.isOut?.(seat, textContextOf(feed)) ?? false;
  if (feed.seat === null || !isOut(feed.seat) || feed.shown.value.result || feed.prompt.value) return null;

  const onlyBots = feed.players.value.every(({ bot, resigned }, seat) => bot !== null || resigned || isOut(seat));
  const offer = onlyBots ? 'skip' : 'leave';
  if (dismissed === offer) return null;
  const take = onlyBots
    ? () => connection.skipToResult().then(() => setDismissed(offer))
    : () => connection.resign().then(() => navigate(''));
  return (
    <FloatingCard key={offer} tone="news" text={t(`match.out.${offer}.text`)}>
      <Button look="quiet" label={t('match.out.watch')} onClick={() => setDismissed(offer)} />
      <RequestButton look="primary" label={t(`match.out.${offer}.button`)} run={take} />
    </FloatingCard>
  );
}
