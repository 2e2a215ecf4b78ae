import type { Signal } from '@preact/signals';
import type { Seat } from '@three-skulls/shared/engine/game';
import { itemAt } from '@three-skulls/shared/engine/lists';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Button } from '../../../ui/button';
import { Choice, ErrorText } from '../../../ui/fields';
import { ChancesChart } from './chances-chart';
import { Findings } from './findings';
import './panel.css';
import type { ReviewProps } from './review-props';
import { ThisMove } from './this-move';
import { shownName } from '../../../ui/text/names';
import { t } from './words';

const TABS = ['findings', 'move'] as const;
export type Tab = (typeof TABS)[number];

interface PanelProps extends ReviewProps {
  readonly tab: Signal<Tab>;
  readonly onSeat: (seat: Seat) => void;
  readonly onPlayOn: () => void;
  readonly onRetry: () => void;
}

export function ReviewPanel({ tab, onSeat, onPlayOn, onRetry, ...props }: PanelProps): ComponentChildren {
  const { replay, player, analysis, seat } = props;
  const tabs = useRef<HTMLDivElement>(null);
  const { state } = itemAt(replay.steps, player.step.value);
  const canPlayOn = replay.rules.result(state) === null && !replay.rules.isOut?.(state, seat);

  function open(step: number): void {
    player.watchFrom(seat);
    player.seek(step);
    tab.value = 'move';
    // The finding that had the focus is about to go.
    tabs.current?.querySelectorAll('button')[TABS.indexOf('move')]?.focus({ preventScroll: true });
  }

  // A phone's sheet has room for the chart or for a move's choices, but not for both.
  useLayoutEffect(() => {
    const top = tab.value === 'move' && tabs.current?.closest('.sheet') ? tabs.current : tabs.current?.parentElement;
    top?.scrollIntoView({ block: 'start' });
  }, [tab.value]);

  if (analysis.failed.value)
    return (
      <div class="review">
        <ErrorText text={t('failed')} />
        <Button label={t('retry')} onClick={onRetry} />
      </div>
    );
  return (
    <div class="review" data-tab={tab.value}>
      <ChancesChart {...props} />
      <div ref={tabs} class="review-tabs">
        {TABS.map((name) => (
          <Button
            key={name}
            label={t(`tab.${name}`)}
            aria-pressed={tab.value === name}
            onClick={() => (tab.value = name)}
          />
        ))}
      </div>
      {tab.value === 'findings' ? (
        <>
          <Findings {...props} onOpen={open} />
          <Choice
            label={t('findings.seat')}
            value={seat}
            choices={replay.record.players.map((one, value) => ({ value, label: shownName(one) }))}
            onChange={onSeat}
          />
        </>
      ) : (
        <>
          <ThisMove {...props} />
          {canPlayOn && <Button look="primary review-play-on" label={t('practice.start')} onClick={onPlayOn} />}
          {canPlayOn && <p class="soft review-note">{t('practice.note')}</p>}
        </>
      )}
    </div>
  );
}
