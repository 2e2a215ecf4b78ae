import type { Square } from '@three-skulls/shared/games/skull-tales/board/types';
import { figureOn, type Field } from '@three-skulls/shared/games/skull-tales/rules/field';

/** Where a tag lies from its figure, in squares, the best place first. A head reaches into the square above. */
const PLACES = [
  { across: 0, down: -1, x: 0, y: -0.92 },
  { across: 0, down: 1, x: 0, y: 0.76 },
  { across: 1, down: 0, x: 1.04, y: 0 },
  { across: -1, down: 0, x: -1.04, y: 0 },
] as const;
const ON_CHEST = { across: 0, down: 0, x: 0, y: 0 } as const;

export type TagPlace = (typeof PLACES)[number] | typeof ON_CHEST;

/** For each target, a square beside it that holds no figure and no other tag. Only one who is hemmed in wears its tag. */
export function tagPlaces(field: Field, targets: readonly Square[]): TagPlace[] {
  const { width } = field.board;
  const taken = new Set<Square>();
  return targets.map((target) => {
    const squareOf = ({ across, down }: TagPlace): Square => target + across + down * width;
    const place = PLACES.find((one) => {
      const column = (target % width) + one.across;
      return column >= 0 && column < width && !taken.has(squareOf(one)) && figureOn(field, squareOf(one)) === null;
    });
    if (place) taken.add(squareOf(place));
    return place ?? ON_CHEST;
  });
}
