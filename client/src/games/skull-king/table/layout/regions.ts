import { CARD, type Box, type Pose } from '../../../../kit';

/** The room between neighbouring things, and at the edge of the screen. */
export const GAP = 6;
export const WIDTH_PER_HEIGHT: number = CARD.width / CARD.height;

/** Whose cards lie face up at the foot of the screen: the viewer's, or nobody's. */
export type FaceUp = 'own' | 'none';

export interface Place {
  readonly plate: Box;
  /** Where this seat's card lies in a trick. */
  readonly slot: Pose;
  /** Where its hand lies, when all are face up. */
  readonly hand?: Box;
}

/** Where everything is, on one screen. */
export interface Regions {
  /** Clockwise, from the viewer's own. */
  readonly places: readonly Place[];
  readonly plateShape: 'row' | 'column' | 'chip';
  readonly chart: Box;
  /** Between the plates. Questions are put here, and cards are dealt from here. */
  readonly middle: Box;
  /** For the suit led and the count of tricks. */
  readonly strip: Box;
  /** For a crowd on a short screen. The strip then shares the buttons' place, and tokens hang over the cards. */
  readonly isPacked?: boolean;
  /** For the call that reveals the bids. */
  readonly bidCall: Box;
  /** For a score sheet, which may cover the seats. */
  readonly sheet: Box;
  readonly status: Box;
  readonly hand: Box;
  readonly tools: Box;
  readonly actions: Box;
  readonly actionsDirection: 'row' | 'column';
}

/** The centres of `count` things, `pitch` apart, about `middle`. */
export function spread(count: number, middle: number, pitch: number): number[] {
  return Array.from({ length: count }, (_, index) => middle + (index - (count - 1) / 2) * pitch);
}
