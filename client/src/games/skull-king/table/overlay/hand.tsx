import { itemAt } from '@three-skulls/shared/engine/lists';
import type { ComponentChildren } from 'preact';
import type { OverlayProps } from '../controls';
import { formatList } from '../../../../kit';
import { Hotspot, HotspotGroup } from '../../../../kit/components';
import { cardName, cardPower } from '../../phrases';
import { nameOf } from '../../text/naming';
import { keyedHand } from '../card-keys';
import { ownHandSlots } from '../layout/hands';
import { refusalOf } from '../moves';
import { handOf, type ScreenState } from '../screen-state';
import { t } from '../../words';

/** A button over each card of the viewer's hand. */
export function Hand({ state, layout, controls }: OverlayProps): ComponentChildren {
  if (layout.faceUp === 'none') return null;
  if (layout.faceUp === 'all') return <OpenHands state={state} />;

  const { picks, display } = state;
  const hand = handOf(state);
  const slots = ownHandSlots(layout, hand.length, -1);
  return (
    <HotspotGroup label={t('table.yourHand')} subject="hand">
      {hand.map((held, index) => {
        const refusal = held.apart ? null : refusalOf(held.card, state);
        return (
          <Hotspot
            key={held.key}
            box={itemAt(slots, index).hit}
            rotation={itemAt(slots, index).rotation}
            label={held.apart ? t('table.lootApart') : cardName(held.card)}
            description={refusal ?? cardPower(held.card, display.table.variant.edition)}
            subject={`card-${held.card}`}
            unavailable={refusal !== null}
            pressed={picks.card === held.key || picks.loot.includes(held.key)}
            onPress={() => controls.pressCard(held)}
            onHover={(isOver) => controls.hoverCard(held, isOver)}
          />
        );
      })}
    </HotspotGroup>
  );
}

function OpenHands({ state }: { readonly state: ScreenState }): ComponentChildren {
  return (
    <ul class="visually-hidden" aria-label={t('table.openHands')}>
      {state.names.map((_, seat) => {
        const cards = formatList(keyedHand(state.display, seat).map(({ card }) => cardName(card)));
        return (
          <li key={seat}>{t(cards ? 'table.holds' : 'table.holdsNothing', { name: nameOf(seat, state), cards })}</li>
        );
      })}
    </ul>
  );
}
