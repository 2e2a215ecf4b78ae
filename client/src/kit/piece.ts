import type { Picture } from '../ui/art/picture';
import type { Pose } from '../ui/art/geometry';

/** One thing on the table. A scene is a list of these, and a piece that keeps its key moves instead of vanishing. */
export interface Piece extends Pose {
  readonly key: string;
  readonly picture: Picture;
  /** Higher lies on top. */
  readonly layer?: number | undefined;
  readonly alpha?: number | undefined;
  readonly dimmed?: boolean | undefined;
  /** The colour, as `#rrggbb`, of a glow in the shape of a card. */
  readonly halo?: string | undefined;
  /** Where a new piece comes from. Without this it fades in. */
  readonly from?: Pose | undefined;
  /** Turns over when its picture changes. */
  readonly flips?: boolean | undefined;
}
