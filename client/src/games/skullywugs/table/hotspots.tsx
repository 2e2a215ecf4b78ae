import { itemAt } from '@three-skulls/shared/engine/lists';
import type { JSX } from 'preact';
import { boxOfCard, type Box } from '../../../kit';
import { Hotspot, HotspotGroup } from '../../../kit/components';
import { isSameSpot, pickedKeyOf, pointsAt, spotOf, type Spot } from './choice';
import { isOpen, slotsOf } from './hands';
import type { Layout } from './layout';
import { proposeMove } from './move-words';
import type { Seating } from './seating';
import { describeSpot, nameSpot } from './spot-words';
import { explainRefusal, type Situation } from './status';
import { t } from '../words';

interface Props {
  readonly seating: Seating;
  readonly situation: Situation;
  readonly layout: Layout;
}

export function HandHotspots({ seating, situation, layout }: Props): JSX.Element {
  const { board, telling, choice } = situation;
  const { hand } = itemAt(board.crews, layout.nearSeat);
  const slots = slotsOf(layout, layout.nearSeat, hand, pickedKeyOf(choice));
  return (
    <HotspotGroup label={t('table.hand')}>
      {hand.map((token, index) => {
        const spot = spotOf(token);
        const refusal = token.card && explainRefusal(token.card, undefined, telling);
        return (
          spot && (
            // Keyed by place, so that the focus stays where it is while cards come and go.
            <Hotspot
              key={index}
              box={itemAt(slots, index).hit}
              label={nameSpot(spot, telling)}
              description={[describeSpot(spot, board), refusal].join(' ').trim()}
              pressed={isSameSpot(choice?.spot, spot)}
              unavailable={refusal !== null}
              onPress={() => seating.tap(spot)}
              onHover={(isOver) => (seating.hovered.value = isOver ? token.key : null)}
            />
          )
        );
      })}
    </HotspotGroup>
  );
}

function spotsOnTable({ board, telling }: Situation, layout: Layout): [Spot, Box][] {
  const berths = layout.seats.map(({ area }, seat): [Spot, Box] => [{ kind: 'berth', seat }, area]);
  const openHands = layout.seats.flatMap(({ hand: { box, cardWidth } }, seat): [Spot, Box][] => {
    const isShown = seat !== telling.seat && isOpen(itemAt(board.crews, seat).hand);
    const slid = seat === layout.nearSeat ? box : { ...box, y: box.y + cardWidth * 0.8 };
    return isShown ? [[{ kind: 'open-hand', seat }, slid]] : [];
  });
  const inPlay: [Spot, Box][] = board.played.length > 0 ? [[{ kind: 'played' }, boxOfCard(layout.played)]] : [];
  return [
    ...berths,
    [{ kind: 'draw-pile' }, boxOfCard(layout.drawPile)],
    [{ kind: 'discards' }, boxOfCard(layout.discards)],
    [{ kind: 'treasure' }, { ...layout.treasure, height: layout.treasure.width * 0.6 }],
    ...inPlay,
    ...openHands,
  ];
}

export function TableHotspots({ seating, situation, layout }: Props): JSX.Element {
  const { board, telling, choice, plan } = situation;
  return (
    <HotspotGroup label={t('table.table')}>
      {spotsOnTable(situation, layout).map(([spot, box]) => {
        const move = plan.moves.find((each) => pointsAt(each, spot, layout.nearSeat));
        return (
          <Hotspot
            key={JSON.stringify(spot)}
            box={box}
            label={nameSpot(spot, telling)}
            description={[describeSpot(spot, board), move && proposeMove(move, telling)].join(' ').trim()}
            pressed={move === undefined ? isSameSpot(choice?.spot, spot) : move === plan.move}
            onPress={() => seating.tap(spot)}
          />
        );
      })}
    </HotspotGroup>
  );
}
