import type { Seat } from '@three-skulls/shared/engine/game';
import { itemAt, range } from '@three-skulls/shared/engine/lists';
import type { Card } from '@three-skulls/shared/games/skullywugs/cards';
import { ADVICE, BRASS, CREAM, type Piece, type Pose } from '../../../kit';
import { CARD_BACK } from '../../../kit/art';
import { cardFace } from '../art/card-face';
import type { Display, Token } from './display';
import { played } from './changes';
import { cardOf, isSameSpot, pickedKeyOf, pointsAt, spotOf, type Spot } from './selection';
import { readingWidth, slotsOf, spreadSlots } from './hands';
import { LAYERS } from './places';
import type { Layout } from './layout';
import type { Controller } from './controller';

const MAX_PILE_LAYERS = 4;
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
function markOf(token: Token, { feed, selection, candidates }: Controller, seat: Seat): Pick<Piece, 'halo' | 'dimmed'> {
  const spot = spotOf(token);
  const { moves, move } = candidates.value;
  const [prompt, advice] = [feed.prompt.value, feed.advice.value];
  if (spot === null || prompt === null) return {};
  const actions = prompt.actions.filter((action) => cardOf(action) === token.card);
  if (move !== null && (isSameSpot(selection.value?.spot, spot) || pointsAt(move, spot, seat))) return { halo: BRASS };
  if (moves.some((each) => pointsAt(each, spot, seat))) return { halo: CREAM };
  if (advice !== null && cardOf(advice.action) === token.card) return { halo: ADVICE };
  if (actions.some(({ type }) => type === 'defend')) return { halo: BRASS };
  return { dimmed: actions.length === 0 && !isSameSpot(selection.value?.spot, spot) };
}

function handPieces(hand: readonly Token[], seat: Seat, layout: Layout, controller: Controller): Piece[] {
  const spot = controller.selection.value?.spot;
  const pickedKey = pickedKeyOf(controller.selection.value);
  const isSpread = isSameSpot(spot, { kind: 'open-hand', seat });
  const slots = isSpread ? spreadSlots(layout, hand) : slotsOf(layout, seat, hand, pickedKey);
  const restingLayer = seat === layout.nearSeat ? LAYERS.hand : LAYERS.rivalHands;
  return hand.map((token, index) => {
    const slot = itemAt(slots, index);
    const lift = token.key === controller.hovered.value && token.key !== pickedKey ? slot.width * HOVER_LIFT : 0;
    return {
      ...cardPiece(token, { ...slot, y: slot.y - lift }, (isSpread ? LAYERS.inspected : restingLayer) + slot.layer),
      ...(seat === controller.feed.seat && markOf(token, controller, seat)),
      from: layout.drawPile,
    };
  });
}

function drawPilePieces({ drawPileSize }: Display, { drawPile }: Layout, { feed, candidates }: Controller): Piece[] {
  const thickness = Math.min(MAX_PILE_LAYERS, Math.ceil(drawPileSize / CARDS_TO_A_LAYER));
  const isSent = feed.sent.value?.type === 'swap';
  const isChosen = isSent || candidates.value.move?.type === 'swap';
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
function faceUpPieces(display: Display, layout: Layout, looking: Spot['kind'] | undefined): Piece[] {
  const reading = (pose: Pose): Pose => ({ x: pose.x, y: pose.y, width: Math.max(pose.width, readingWidth(layout)) });
  const discards = display.discards.map((token, index) =>
    looking === 'discards' && token === display.discards.at(-1)
      ? cardPiece(token, reading(layout.discards), LAYERS.inspected)
      : cardPiece(token, layout.discards, LAYERS.piles + index),
  );
  const inPlay = display.played.map((token, index) => {
    const shift = index * PLAYED_STEP;
    const pose = { ...layout.played, x: layout.played.x + shift * layout.played.width, rotation: shift / 2 };
    return cardPiece(token, looking === 'played' ? reading(pose) : pose, LAYERS.played + index);
  });
  return [...discards, ...inPlay];
}

/** A ship that is being looked at shows her card. */
function shipCardPieces(display: Display, layout: Layout, spot: Spot | undefined): Piece[] {
  const card: Card | null = spot?.kind === 'berth' ? itemAt(display.crews, spot.seat).ship : null;
  if (spot?.kind !== 'berth' || card === null) return [];
  const pose = { x: layout.played.x, y: layout.played.y, width: readingWidth(layout) };
  const from = { ...itemAt(layout.seats, spot.seat).ship, width: 1 };
  return [{ ...cardPiece({ key: `ship-card/${spot.seat}`, card }, pose, LAYERS.inspected), from }];
}

/** Takes a played card out of the hand at once, without waiting for the server. */
function withSentCard(display: Display, { feed, playedKey }: Controller): Display {
  const card = feed.sent.value && cardOf(feed.sent.value);
  if (card === null || feed.seat === null || !display.isSettled) return display;
  return played(display, feed.seat, card, playedKey.value);
}

export function cardPieces(shown: Display, layout: Layout, controller: Controller): Piece[] {
  const display = withSentCard(shown, controller);
  const spot = controller.selection.value?.spot;
  return [
    ...drawPilePieces(display, layout, controller),
    ...faceUpPieces(display, layout, spot?.kind),
    ...display.crews.flatMap(({ hand }, seat) => handPieces(hand, seat, layout, controller)),
    ...shipCardPieces(display, layout, spot),
  ];
}
