import type { Seat } from '@three-skulls/shared/engine/game';
import { itemAt, range } from '@three-skulls/shared/engine/lists';
import type { Card } from '@three-skulls/shared/games/skullywugs/cards';
import { ADVICE, BRASS, CREAM, type Piece, type Pose } from '../../../kit';
import { CARD_BACK } from '../../../kit/art';
import { cardFace } from '../art/card-face';
import type { Board, Token } from './board';
import { played } from './changes';
import { cardOf, isSameSpot, pickedKeyOf, pointsAt, spotOf, type Spot } from './choice';
import { readingWidth, slotsOf, spreadSlots } from './hands';
import { LAYERS } from './layers';
import type { Layout } from './layout';
import type { Seating } from './seating';

const THICKEST_PILE = 4;
const CARDS_TO_A_LAYER = 6;
/** As shares of a card's width. */
const PILE_STEP = 0.022;
const HOVER_LIFT = 0.09;
const PLAYED_STEP = 0.2;

function cardPiece({ key, card }: Token, pose: Pose, layer: number): Piece {
  const { x, y, width, rotation = 0 } = pose;
  return { key, picture: card === null ? CARD_BACK : cardFace(card), x, y, width, rotation, layer, flips: true };
}

/** How a card of one's own shows what can be done with it. */
function markOf(token: Token, { feed, choice, plan }: Seating, seat: Seat): Pick<Piece, 'halo' | 'dimmed'> {
  const spot = spotOf(token);
  const { moves, move } = plan.value;
  const [prompt, advice] = [feed.prompt.value, feed.advice.value];
  if (spot === null || prompt === null) return {};
  const actions = prompt.actions.filter((action) => cardOf(action) === token.card);
  if (move !== null && (isSameSpot(choice.value?.spot, spot) || pointsAt(move, spot, seat))) return { halo: BRASS };
  if (moves.some((each) => pointsAt(each, spot, seat))) return { halo: CREAM };
  if (advice !== null && cardOf(advice.action) === token.card) return { halo: ADVICE };
  if (actions.some(({ type }) => type === 'defend')) return { halo: BRASS };
  return { dimmed: actions.length === 0 && !isSameSpot(choice.value?.spot, spot) };
}

function handPieces(hand: readonly Token[], seat: Seat, layout: Layout, seating: Seating): Piece[] {
  const spot = seating.choice.value?.spot;
  const pickedKey = pickedKeyOf(seating.choice.value);
  const isSpread = isSameSpot(spot, { kind: 'open-hand', seat });
  const slots = isSpread ? spreadSlots(layout, hand) : slotsOf(layout, seat, hand, pickedKey);
  const restingLayer = seat === layout.nearSeat ? LAYERS.hand : LAYERS.rivalHands;
  return hand.map((token, index) => {
    const slot = itemAt(slots, index);
    const lift = token.key === seating.hovered.value && token.key !== pickedKey ? slot.width * HOVER_LIFT : 0;
    return {
      ...cardPiece(token, { ...slot, y: slot.y - lift }, (isSpread ? LAYERS.inspected : restingLayer) + slot.layer),
      ...(seat === seating.feed.seat && markOf(token, seating, seat)),
      from: layout.drawPile,
    };
  });
}

function drawPilePieces({ drawPileSize }: Board, { drawPile }: Layout, { feed, plan }: Seating): Piece[] {
  const thickness = Math.min(THICKEST_PILE, Math.ceil(drawPileSize / CARDS_TO_A_LAYER));
  const isSent = feed.sent.value?.type === 'swap';
  const isChosen = isSent || plan.value.move?.type === 'swap';
  const advised = feed.advice.value?.action.type === 'swap' ? ADVICE : undefined;
  return range(thickness).map((level) => {
    const isTop = level === thickness - 1;
    const rise = drawPile.width * (level * PILE_STEP + (isTop && isChosen ? HOVER_LIFT : 0));
    const pose = { ...drawPile, x: drawPile.x - rise / 2, y: drawPile.y - rise };
    const piece = cardPiece({ key: `draw-pile/${level}`, card: null }, pose, LAYERS.piles + level);
    return isTop ? { ...piece, halo: isChosen ? BRASS : advised } : piece;
  });
}

/** The top card of a pile grows to be read while it is being looked at. */
function faceUpPieces(board: Board, layout: Layout, looking: Spot['kind'] | undefined): Piece[] {
  const reading = (pose: Pose): Pose => ({ x: pose.x, y: pose.y, width: Math.max(pose.width, readingWidth(layout)) });
  const discards = board.discards.map((token, index) =>
    looking === 'discards' && token === board.discards.at(-1)
      ? cardPiece(token, reading(layout.discards), LAYERS.inspected)
      : cardPiece(token, layout.discards, LAYERS.piles + index),
  );
  const inPlay = board.played.map((token, index) => {
    const shift = index * PLAYED_STEP;
    const pose = { ...layout.played, x: layout.played.x + shift * layout.played.width, rotation: shift / 2 };
    return cardPiece(token, looking === 'played' ? reading(pose) : pose, LAYERS.played + index);
  });
  return [...discards, ...inPlay];
}

/** A ship that is being looked at shows her card. */
function shipCardPieces(board: Board, layout: Layout, spot: Spot | undefined): Piece[] {
  const card: Card | null = spot?.kind === 'berth' ? itemAt(board.crews, spot.seat).ship : null;
  if (spot?.kind !== 'berth' || card === null) return [];
  const pose = { x: layout.played.x, y: layout.played.y, width: readingWidth(layout) };
  const from = { ...itemAt(layout.seats, spot.seat).ship, width: 1 };
  return [{ ...cardPiece({ key: `ship-card/${spot.seat}`, card }, pose, LAYERS.inspected), from }];
}

/** A card leaves the hand as soon as it is played, without waiting for the server's word. */
function anticipating(board: Board, { feed, playedKey }: Seating): Board {
  const card = feed.sent.value && cardOf(feed.sent.value);
  if (card === null || feed.seat === null || !board.isSettled) return board;
  return played(board, feed.seat, card, playedKey.value);
}

export function cardPieces(shown: Board, layout: Layout, seating: Seating): Piece[] {
  const board = anticipating(shown, seating);
  const spot = seating.choice.value?.spot;
  return [
    ...drawPilePieces(board, layout, seating),
    ...faceUpPieces(board, layout, spot?.kind),
    ...board.crews.flatMap(({ hand }, seat) => handPieces(hand, seat, layout, seating)),
    ...shipCardPieces(board, layout, spot),
  ];
}
