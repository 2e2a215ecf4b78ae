import type { Choice } from '@three-skulls/shared/engine/bots';
import { UNIT } from '@three-skulls/shared/engine/findings';
import { sameJson } from '@three-skulls/shared/engine/json';
import type { Decision } from '@three-skulls/shared/engine/match';
import { questionAt, type ReviewedDecision } from '@three-skulls/shared/engine/review';
import type { ComponentChildren } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { Badge } from '../../../kit/contract';
import { about } from '../../../kit/naming';
import { TableBadges } from '../../match/hint/table-badges';
import { badgeFor } from '../../match/hint/wording';
import { ChoiceList } from './choice-list';
import { Finding } from './finding';
import { contextAt, type ReviewProps } from './review-props';
import { t } from './words';

/** A search cannot be called off, so none is begun for a step that is only being scrubbed past. */
const SETTLE_MS = 200;
const CHOICES_MARKED = 3;

/** The decision that comes next in the replay: what the review made of it, and the value of every other answer. */
export function ThisMove(props: ReviewProps): ComponentChildren {
  const step = props.player.step.value;
  const decision = props.replay.record.decisions[step];
  return decision ? <NextDecision key={step} {...props} {...{ step, decision }} /> : <p>{t('move.over')}</p>;
}

interface DecisionProps extends ReviewProps {
  readonly step: number;
  readonly decision: Decision;
}

function NextDecision({ step, decision, ...props }: DecisionProps): ComponentChildren {
  const { replay, coach, player, analysis, seat } = props;
  const context = useMemo(() => contextAt(replay, step, decision.seat), []);
  const isForced = useMemo(() => questionAt(replay, step, decision.seat).actions.length === 1, []);
  const choices = useChoices(props, step);
  const [pointed, setPointed] = useState<Choice | null>(null);
  const finding = analysis
    .reviewOf(seat)
    .value.decisions.find((judged) => judged.step === step && judged.loss + judged.gain >= UNIT[coach.measure]);
  const choice = coach.name(decision.action, context);
  const feed = player.feed.value;

  function badges(): Badge[] {
    const ranked = (choices ?? []).map((one, index) => badgeFor(one, index, coach.measure, step));
    const badgeOf = (action: unknown): Badge[] => ranked.filter((badge) => sameJson(badge.action, action));
    const text = t(decision.seat === seat ? 'badge.played' : 'badge.playedByOther');
    const played: Badge = { action: decision.action, step, text, tone: finding?.loss ? 'mistake' : 'played' };
    const leading = pointed ? badgeOf(pointed.action) : finding?.loss ? [betterBadge(finding)] : [];
    const all = [...leading, played, ...ranked.slice(0, CHOICES_MARKED)];
    return all.filter((badge) => badge === all.find(({ action }) => sameJson(action, badge.action)));
  }

  return (
    <>
      {finding ? (
        <Finding {...props} decision={finding} />
      ) : (
        <h3>{t('move.title', about(decision.seat, { ...context, seat }))}</h3>
      )}
      {isForced && <p>{t('move.forced', { choice })}</p>}
      {!isForced && choices === null && <p class="soft">{t('move.working')}</p>}
      {!isForced && choices?.length === 0 && <p>{t('move.unsearched', { choice })}</p>}
      {choices && choices.length > 0 && (
        <ChoiceList {...{ coach, context, choices, pointed }} played={decision.action} onPoint={setPointed} />
      )}
      {!player.playing.value && feed.shown.value.step === step && (
        <TableBadges {...{ feed, coach, context }} badges={badges()} />
      )}
    </>
  );
}

function betterBadge({ best, step }: ReviewedDecision): Badge {
  return { action: best, step, tone: 'best', text: t('badge.better') };
}

/** `null` until they are known. Nothing is searched while the replay plays. */
function useChoices({ analysis, player }: ReviewProps, step: number): Choice[] | null {
  const [choices, setChoices] = useState<Choice[] | null>(null);
  const isPlaying = player.playing.value;
  useEffect(() => {
    if (isPlaying) return undefined;
    // The analysis reports its own failure.
    const timer = setTimeout(() => void analysis.choicesAt(step).then(setChoices, () => undefined), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [isPlaying]);
  return choices;
}
