import type { Seat } from '@three-skulls/shared/engine/game';
import { itemAt, range } from '@three-skulls/shared/engine/lists';
import { heldAs } from '@three-skulls/shared/games/skull-king/cards';
import { handSize } from '@three-skulls/shared/games/skull-king/table';
import { ADVICE, BRASS, CREAM, type Piece, type Pose } from '../../../kit';
import { CARD_BACK } from '../../../kit/art';
import { faceOf } from '../art/faces';
import { keyedHand, type KeyedCard } from './card-keys';
import { ownHandSlots, tuckedPose } from './layout/hands';
import type { Layout } from './layout/layout';
import { openHandPoses } from './layout/open';
import { refusalOf } from './moves';
import { askedFor, handOf, type ScreenState } from './screen-state';

/** Above the trick. */
const HAND_LAYER = 100;
/** As shares of a card's width. */
const LIFTS = { hovered: 0.1, loot: 0.16, refused: -0.07 };

export function handPieces(state: ScreenState, layout: Layout): Piece[] {
  const backs = state.display.hands.flatMap((hand, seat) => (hand ? [] : hiddenHand(seat, state, layout)));
  return [...backs, ...(layout.faceUp === 'all' ? openHands(state, layout) : ownHand(state, layout))];
}

function deckPose({ middle }: Layout): Pose {
  return { x: middle.x, y: middle.y, width: middle.height / 6 };
}

function hiddenHand(seat: Seat, { display: { table } }: ScreenState, layout: Layout): Piece[] {
  const count = handSize(table, seat);
  return range(count).map((index) => ({
    ...tuckedPose(layout.placeOf(seat).plate, layout.plateShape, index, count),
    key: `${table.round}/${seat}/back/${index}`,
    picture: CARD_BACK,
    layer: index,
    from: deckPose(layout),
  }));
}

function ownHand(state: ScreenState, layout: Layout): Piece[] {
  const { display, picks } = state;
  const hand = handOf(state);
  const raised = hand.findIndex(({ key }) => key === picks.card);
  return ownHandSlots(layout, hand.length, raised).map(({ hit: _hit, layer, ...pose }, index) => {
    const held = itemAt(hand, index);
    const isRefused = !held.apart && refusalOf(held.card, state) !== null;
    const lift = index === raised ? 0 : liftOf(held, isRefused, state);
    return {
      ...pose,
      y: pose.y - lift * pose.width,
      key: held.key,
      picture: faceOf(held.card, display.table.variant.edition),
      layer: HAND_LAYER + layer,
      dimmed: isRefused,
      halo: isRefused ? undefined : haloOf(held, state),
      from: deckPose(layout),
    };
  });
}

function liftOf({ key }: KeyedCard, isRefused: boolean, { picks }: ScreenState): number {
  if (picks.loot.includes(key)) return LIFTS.loot;
  if (isRefused) return LIFTS.refused;
  return picks.hovered === key ? LIFTS.hovered : 0;
}

function haloOf({ key, card, apart }: KeyedCard, state: ScreenState): string | undefined {
  const { picks, advised } = state;
  if (picks.card === key || picks.loot.includes(key)) return BRASS;
  if (advised && 'card' in advised) return heldAs(advised.card) === card ? ADVICE : undefined;
  if (state.own?.forced === card) return CREAM;
  const isWanted = askedFor(state) === 'play' || askedFor(state) === 'discard';
  return isWanted && !apart && picks.card === null ? CREAM : undefined;
}

function openHands({ display }: ScreenState, layout: Layout): Piece[] {
  const { variant, cards } = display.table;
  return range(variant.seats).flatMap((seat) => {
    const hand = keyedHand(display, seat);
    const poses = openHandPoses(layout.placeOf(seat).hand ?? layout.hand, hand.length, Math.max(cards, hand.length));
    return hand.map(({ key, card }, index) => ({
      ...itemAt(poses, index),
      key,
      picture: faceOf(card, variant.edition),
      layer: HAND_LAYER + index,
      from: deckPose(layout),
    }));
  });
}
