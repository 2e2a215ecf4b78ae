import type { Action } from '@three-skulls/shared/games/skull-tales/actions';
import { figureOf, type Field } from '@three-skulls/shared/games/skull-tales/rules/field';
import { BADGE_COLOURS, INK, type Badge } from '../../../kit';
import { write, type Picture } from '../../../kit/art';
import { inked, rounded } from '../../../kit/brush';
import { directOffers, isDeed, type Offer } from '../planning/offers';
import { centreOf, SQUARE } from '../terrain/grid';
import { LAYERS } from './layers';
import { planMarks } from './overlays';
import type { Mark } from './strokes';

const PILL = { width: 84, height: 38 };
/** In squares. Below the middle, it is clear of a figure's face and of the odds over its head. */
const DROP = 0.3;

export function offerOf(field: Field, action: Action): Offer | undefined {
  const figure = isDeed(action) ? figureOf(field, action.figure) : null;
  return directOffers({ field, actions: [action], figure }).find(({ square }) => square >= 0);
}

/** A pill on the square of each choice. Where two share a square, the earlier one has it. */
export function badgeMarks(field: Field, badges: readonly Badge<Action>[]): Mark[] {
  const bySquare = new Map(badges.toReversed().map((badge) => [offerOf(field, badge.action)?.square, badge]));
  return [...bySquare].flatMap(([square, badge]) => {
    if (square === undefined) return [];
    const { x, y } = centreOf(field.board, square);
    return { x, y: y + SQUARE * DROP, width: SQUARE * 0.95, picture: pillPicture(badge), layer: LAYERS.cursor };
  });
}

/** The path or the aim of a choice, for a replay, in which there is no plan to draw. */
export function choiceMarks(field: Field, action: Action): Mark[] {
  const offer = offerOf(field, action);
  return offer && isDeed(action) ? planMarks(field, figureOf(field, action.figure), offer) : [];
}

function pillPicture({ tone, text }: Badge): Picture {
  const { width, height } = PILL;
  return {
    ...PILL,
    id: `tales/badge/${tone}/${text}`,
    bleed: 3,
    paint(brush) {
      inked(brush, rounded(0, 0, width, height, height / 2), BADGE_COLOURS[tone], 3);
      write(brush, text, { x: width / 2, y: height / 2, size: 29, colour: INK, face: 'bold', maxWidth: width - 14 });
    },
  };
}
