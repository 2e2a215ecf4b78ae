import type { Advice } from '@three-skulls/shared/engine/bots';
import type { ComponentChildren } from 'preact';
import type { Coach, MatchFeed } from '../../../kit/contract';
import { textContextOf } from '../../../kit/naming';
import { Button } from '../../../ui/button';
import { CloseButton } from '../../../ui/dialog';
import { FloatingCard } from '../floating-card';
import { TableBadges } from './table-badges';
import { badgeFor, hintText } from './wording';
import { t } from './words';

interface HintCardProps {
  readonly feed: MatchFeed;
  readonly coach: Coach;
  readonly advice: Advice;
  readonly onClose: () => void;
}

export function HintCard({ feed, coach, advice, onClose }: HintCardProps): ComponentChildren {
  const context = textContextOf(feed);
  const { step } = feed.shown.value;
  const badges = (advice.choices ?? []).map((choice, index) => badgeFor(choice, index, coach.measure, step));
  const isForced = feed.prompt.value?.actions.length === 1;
  return (
    <FloatingCard tone="advice" lead={t('title')} text={hintText(coach, advice, isForced, context)}>
      <CloseButton onClick={onClose} />
      <Button label={t('play')} onClick={() => feed.act(advice.action)} />
      <TableBadges {...{ feed, coach, context, badges }} />
    </FloatingCard>
  );
}
