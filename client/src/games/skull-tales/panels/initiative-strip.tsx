import { initiativeOrder, type InitiativeSlot } from '@three-skulls/shared/games/skull-tales/advice/initiative';
import { figureOf, isStanding } from '@three-skulls/shared/games/skull-tales/rules/field';
import { healthLeft, healthOf } from '@three-skulls/shared/games/skull-tales/rules/stats';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { reducedMotion, textContextOf } from '../../../kit';
import { HotspotGroup, Icon } from '../../../kit/components';
import { ICONS } from '../art/icons';
import { FigurePortrait } from '../cards/figure-card';
import type { Fight } from '../fight';
import { describeFigure } from '../text/squares';
import { t } from '../words';
import './initiative-strip.css';

/** The round, and who acts in it, first to last. */
export function InitiativeStrip({ fight }: { readonly fight: Fight }): JSX.Element {
  const listRef = useRef<HTMLDivElement>(null);
  const { battle, scenario } = fight.staged.value;
  const slots = initiativeOrder(fight.feed.options.pack, battle);
  const acting = slots.findIndex(({ state }) => state === 'acting');
  const isEnemiesTurn = battle.turn?.kind === 'enemy';

  useEffect(() => {
    const list = listRef.current;
    const slot = list?.querySelector<HTMLElement>('[data-state="acting"]');
    if (!list || !slot) return;
    const [left, top] = [slot.offsetLeft - list.clientWidth / 3, slot.offsetTop - list.clientHeight / 3];
    list.scrollTo({ left, top, behavior: reducedMotion.peek() ? 'instant' : 'smooth' });
  }, [acting, isEnemiesTurn]);

  return (
    <div class="tales-strip">
      <p class="tales-round">
        <small>{t('panels.round')}</small>{' '}
        {t('panels.roundOf', { round: Math.max(1, battle.round), rounds: scenario.rounds })}
      </p>
      <div ref={listRef} class="tales-slots">
        <HotspotGroup label={t('panels.initiative')}>
          {slots.map((slot, index) => (
            <Slot key={slot.figure} fight={fight} slot={slot} isTabStop={index === Math.max(0, acting)} />
          ))}
          <span
            class="tales-slot enemies"
            data-state={isEnemiesTurn ? 'acting' : 'to-come'}
            role="img"
            aria-label={t('panels.enemiesLast')}
          >
            <Icon glyph={ICONS.enemies} />
          </span>
        </HotspotGroup>
      </div>
    </div>
  );
}

interface SlotProps {
  readonly fight: Fight;
  readonly slot: InitiativeSlot;
  /** The strip is one stop for Tab, and the arrow keys go along it. */
  readonly isTabStop: boolean;
}

function Slot({ fight, slot: { figure: id, companion, initiative, state }, isTabStop }: SlotProps): JSX.Element {
  const field = fight.staged.value;
  const [leader, second] = [figureOf(field, id), companion === null ? null : figureOf(field, companion)];
  const figure = leader.status === 'out' && second !== null && isStanding(second) ? second : leader;
  const who = describeFigure(field, figure, textContextOf(fight.feed));

  function inspect(): void {
    fight.planner.inspected.value = figure.id;
    void fight.camera.value?.show([figure.square], { spare: 3 });
  }

  return (
    <button
      type="button"
      class="tales-slot"
      data-state={state}
      tabIndex={isTabStop ? 0 : -1}
      aria-label={t(`panels.slot.${state}`, { who, initiative })}
      onClick={inspect}
    >
      <FigurePortrait field={field} figure={figure} />
      {figure === leader && second !== null && second.status !== 'out' && (
        <FigurePortrait field={field} figure={second} />
      )}
      <b aria-hidden="true">{initiative}</b>
      {isStanding(figure) && <i style={{ '--left': healthLeft(field, figure) / healthOf(field, figure) }} />}
    </button>
  );
}
