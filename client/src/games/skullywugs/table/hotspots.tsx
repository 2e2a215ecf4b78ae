import { itemAt } from '@three-skulls/shared/engine/lists';
import type { JSX } from 'preact';
import { boxOfCard, type Box } from '../../../kit';
import { Hotspot, HotspotGroup } from '../../../kit/components';
import { isSameSpot, pickedKeyOf, pointsAt, spotOf, type Spot } from './selection';
import { isOpen, slotsOf } from './hands';
import type { Layout } from './layout';
import { proposeMove } from './move-words';
import type { Controller } from './controller';
import { describeSpot, nameSpot } from './spot-words';
import { explainRefusal, type ScreenState } from './status';
import { t } from '../words';

interface Props {
  readonly controller: Controller;
  readonly state: ScreenState;
  readonly layout: Layout;
}

export function HandHotspots({ controller, state, layout }: Props): JSX.Element {
  const { display, context, selection } = state;
  const { hand } = itemAt(display.crews, layout.nearSeat);
  const slots = slotsOf(layout, layout.nearSeat, hand, pickedKeyOf(selection));
  return (
    <HotspotGroup label={t('table.hand')} subject="hand">
      {hand.map((token, index) => {
        const spot = spotOf(token);
        const refusal = token.card && explainRefusal(token.card, undefined, context);
        return (
          spot && (
            // Keyed by place, so that the focus stays where it is while cards come and go.
            <Hotspot
              key={index}
              box={itemAt(slots, index).hit}
              label={nameSpot(spot, context)}
              description={[describeSpot(spot, display), refusal].join(' ').trim()}
              pressed={isSameSpot(selection?.spot, spot)}
              subject={`card-${token.card}`}
              unavailable={refusal !== null}
              onPress={() => controller.tap(spot)}
              onHover={(isOver) => (controller.hovered.value = isOver ? token.key : null)}
            />
          )
        );
      })}
    </HotspotGroup>
  );
}

function spotsOnTable({ display, context }: ScreenState, layout: Layout): [Spot, Box][] {
  const berths = layout.seats.map(({ area }, seat): [Spot, Box] => [{ kind: 'berth', seat }, area]);
  const openHands = layout.seats.flatMap(({ hand: { box, cardWidth } }, seat): [Spot, Box][] => {
    const isShown = seat !== context.seat && isOpen(itemAt(display.crews, seat).hand);
    const slid = seat === layout.nearSeat ? box : { ...box, y: box.y + cardWidth * 0.8 };
    return isShown ? [[{ kind: 'open-hand', seat }, slid]] : [];
  });
  const inPlay: [Spot, Box][] = display.played.length > 0 ? [[{ kind: 'played' }, boxOfCard(layout.played)]] : [];
  return [
    ...berths,
    [{ kind: 'draw-pile' }, boxOfCard(layout.drawPile)],
    [{ kind: 'discards' }, boxOfCard(layout.discards)],
    [{ kind: 'treasure' }, { ...layout.treasure, height: layout.treasure.width * 0.6 }],
    ...inPlay,
    ...openHands,
  ];
}

export function TableHotspots({ controller, state, layout }: Props): JSX.Element {
  const { display, context, selection, candidates } = state;
  return (
    <HotspotGroup label={t('table.table')}>
      {spotsOnTable(state, layout).map(([spot, box]) => {
        const move = candidates.moves.find((each) => pointsAt(each, spot, layout.nearSeat));
        return (
          <Hotspot
            key={JSON.stringify(spot)}
            box={box}
            subject={spot.kind === 'berth' ? `berth-${spot.seat}` : spot.kind}
            label={nameSpot(spot, context)}
            description={[describeSpot(spot, display), move && proposeMove(move, context)].join(' ').trim()}
            pressed={move === undefined ? isSameSpot(selection?.spot, spot) : move === candidates.move}
            onPress={() => controller.tap(spot)}
          />
        );
      })}
    </HotspotGroup>
  );
}
