import { itemAt } from '@three-skulls/shared/engine/lists';
import type { ComponentChildren } from 'preact';
import { listOf } from '../../../../kit';
import { Hotspot, HotspotGroup } from '../../../../kit/components';
import { cardName, cardPower } from '../../phrases';
import { nameOf } from '../../text/naming';
import { keyedHand } from '../card-keys';
import type { Controls } from '../controls';
import { ownHandSlots } from '../layout/hands';
import type { Layout } from '../layout/layout';
import { refusalOf } from '../moves';
import { handOf, type Situation } from '../situation';
import { t } from '../../words';

interface HandProps {
  readonly situation: Situation;
  readonly layout: Layout;
  readonly controls: Controls;
}

/** A button over each card of the viewer's hand. */
export function Hand({ situation, layout, controls }: HandProps): ComponentChildren {
  if (layout.faceUp === 'none') return null;
  if (layout.faceUp === 'all') return <OpenHands situation={situation} />;

  const { picks, board } = situation;
  const hand = handOf(situation);
  const slots = ownHandSlots(layout, hand.length, -1);
  return (
    <HotspotGroup label={t('table.yourHand')}>
      {hand.map((held, index) => {
        const refusal = held.apart ? null : refusalOf(held.card, situation);
        return (
          <Hotspot
            key={held.key}
            box={itemAt(slots, index).hit}
            rotation={itemAt(slots, index).rotation}
            label={held.apart ? t('table.lootApart') : cardName(held.card)}
            description={refusal ?? cardPower(held.card, board.table.variant.edition)}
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

function OpenHands({ situation }: { readonly situation: Situation }): ComponentChildren {
  return (
    <ul class="visually-hidden" aria-label={t('table.openHands')}>
      {situation.names.map((_, seat) => {
        const cards = listOf(keyedHand(situation.board, seat).map(({ card }) => cardName(card)));
        return (
          <li key={seat}>{t('table.holds', { name: nameOf(seat, situation), cards: cards || t('table.nothing') })}</li>
        );
      })}
    </ul>
  );
}
