import { itemAt, range } from '@three-skulls/shared/engine/lists';
import { latestTrick, playerOf, type TrickReading } from '@three-skulls/shared/games/skull-king/table';
import { BRASS, cardHeight, type Piece, type Pose } from '../../../kit';
import { emblemPicture } from '../../../kit/art';
import { faceOf } from '../art/faces';
import { bidPicture, CROWN, SEALED_BID, slotPicture } from '../art/markers';
import { isJudging, trickOnShow, type Display } from './display';
import { keyedPlays } from './card-keys';
import { tuckedPose } from './layout/hands';
import type { Layout } from './layout/layout';
import { GAP } from './layout/regions';
import { pickerCoversTrick } from './moves';
import type { ScreenState } from './screen-state';

const LAYERS = { slot: 20, card: 40, winner: 50, loot: 60, mark: 70 };
/** As shares of a card's width. */
const SIZES = { coin: 0.8, crown: 0.46, emblem: 0.27, loot: 0.45, overboard: 0.7, winner: 1.08 };
/** A trick that nobody wins turns this far as it sinks. */
const WHIRL = 5;
const TIPPED = 1.1;

/** What lies in the middle of the table: the bids as they are made and shown, and then the trick. */
export function trickPieces(state: ScreenState, layout: Layout): Piece[] {
  const { display } = state;
  if (pickerCoversTrick(state)) return [];
  if (display.table.phase.name === 'bidding' || display.event?.type === 'bids-revealed')
    return bidCoins(display, layout);
  const trick = trickOnShow(display);
  if (trick === null) return [];
  const cards = trick.plays.flatMap((_, place) => playedCards(place, trick, display, layout));
  if (display.swept)
    return cards.map((piece) => ({ ...piece, ...sweptPose(trick, layout), alpha: 0, halo: undefined }));
  return [...emptySlots(display, layout), ...cards, ...marks(trick, display, layout)];
}

function bidCoins({ table: { phase, bids, cannonballs, variant } }: Display, layout: Layout): Piece[] {
  const bidders = range(variant.seats).filter((seat) => phase.name !== 'bidding' || phase.hasBid[seat]);
  return bidders.map((seat) => {
    const { plate, slot } = layout.placeOf(seat);
    const bid = bids?.[seat];
    return {
      ...slot,
      key: `bid/${seat}`,
      width: slot.width * SIZES.coin,
      picture: bid === undefined ? SEALED_BID : bidPicture(bid, cannonballs.includes(seat)),
      layer: LAYERS.card,
      flips: true,
      from: { x: plate.x, y: plate.y, width: plate.height / 2 },
    };
  });
}

function emptySlots({ table, hands, event }: Display, layout: Layout): Piece[] {
  const { phase } = table;
  const playing = range(hands.length).filter((seat) => seat !== latestTrick(table).absent);
  return playing.map((seat) => ({
    ...layout.placeOf(seat).slot,
    key: `slot/${seat}`,
    picture: slotPicture(seat, !isJudging(event) && phase.name === 'playing' && phase.seat === seat),
    layer: LAYERS.slot,
  }));
}

function playedCards(place: number, trick: TrickReading, display: Display, layout: Layout): Piece[] {
  const { table, event } = display;
  const play = itemAt(trick.plays, place);
  const { plate, slot } = layout.placeOf(play.seat);
  const isWinning = trick.winner !== null && place === trick.decider;
  const isJudged = event?.type === 'trick-ended';
  const from = tuckedPose(plate, layout.plateShape, 0, 1);
  // The Last Volley makes way for its player's second card.
  const makesWay = trick.plays.findLastIndex(({ seat }) => seat === play.seat) !== place;
  const laid = keyedPlays(table, play.seat, 1 + play.loot + Number(makesWay)).slice(0, 1 + play.loot);
  return laid.map(({ key, card, apart }, index) => {
    if (apart || makesWay) {
      return {
        ...lootPose(slot, Math.max(1, index)),
        key,
        from,
        picture: faceOf(card, table.variant.edition),
        layer: LAYERS.loot,
      };
    }
    return {
      ...slot,
      key,
      from,
      width: slot.width * (isWinning && isJudged ? SIZES.winner : 1),
      picture: faceOf(play.card, table.variant.edition),
      layer: isWinning ? LAYERS.winner : LAYERS.card,
      halo: isWinning ? BRASS : undefined,
      dimmed: isJudged && !isWinning,
      ...(isJudging(event) && removal(place, trick, display, layout)),
    };
  });
}

/** The Plank's Pirate tips over where he lies, and then the monsters go to the Locker. */
function removal(place: number, trick: TrickReading, { event }: Display, layout: Layout): Partial<Piece> {
  if (place === trick.overboard) {
    const { width } = layout.placeOf(itemAt(trick.plays, place).seat).slot;
    return { width: width * SIZES.overboard, rotation: TIPPED, dimmed: true };
  }
  if (!trick.locked.includes(place) || event?.type === 'planked') return {};
  const { slot } = layout.placeOf(playerOf('locker', trick));
  return { ...lootPose(slot, trick.locked.indexOf(place) + 1), layer: LAYERS.loot };
}

function lootPose({ x, y, width }: Pose, nth: number): Pose {
  return { x: x + width * (0.42 - nth * 0.16), y: y + width * 0.36, width: width * SIZES.loot, rotation: 0.25 / nth };
}

/** The crown on the winning card and, where cards lie away from their plates, each player's emblem. */
function marks({ plays, winner }: TrickReading, { table }: Display, layout: Layout): Piece[] {
  const isApart = layout.shape === 'wide' || layout.places.some(({ plate, slot }) => Math.abs(plate.x - slot.x) > 1);
  const onTopEdge = (seat: number, across: number, size: number): Omit<Piece, 'key' | 'picture'> => {
    const { x, y, width } = layout.placeOf(seat).slot;
    // The tokens of the far plates hang over the top of the middle.
    const highest = layout.middle.y - layout.middle.height / 2 + (width * size) / 2 + (layout.isPacked ? GAP : 0);
    return {
      x: x + width * across,
      y: Math.max(highest, y - cardHeight(width) * 0.48),
      width: width * size,
      layer: LAYERS.mark,
    };
  };
  const emblems = (isApart ? [...new Set(plays.map(({ seat }) => seat))] : []).map((seat) => ({
    ...onTopEdge(seat, 0.46, SIZES.emblem),
    key: `emblem/${seat}`,
    picture: emblemPicture(seat),
  }));
  if (winner === null) return emblems;
  return [...emblems, { ...onTopEdge(winner, 0.12, SIZES.crown), key: `crown/${table.tricks.length}`, picture: CROWN }];
}

function sweptPose({ winner }: TrickReading, layout: Layout): Pose {
  if (winner === null) return { x: layout.middle.x, y: layout.middle.y, width: 10, rotation: WHIRL };
  const { x, y, height } = layout.placeOf(winner).plate;
  return { x, y, width: height / 2 };
}
