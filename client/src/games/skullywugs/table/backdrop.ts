import anchor from 'glyph:anchor';
import { cardHeight, shapeOf, type Pose } from '../../../kit';
import { drawPicture, paintChart, paintClutter, paintPlanks, stampGlyph } from '../../../kit/art';
import { isolated, oval, rounded, stroke, type Brush } from '../../../kit/brush';
import { homeIslet, TREASURE_ISLET } from '../art/islet';
import type { Layout } from './layout';

/** Small enough to keep clear of the berths. */
const COASTS = 0.62;
const FAINT = '#fff6dc55';

function paintDashed(brush: Brush, outline: Path2D): void {
  isolated(brush, () => {
    brush.setLineDash([5, 6]);
    stroke(brush, outline, FAINT, 1.5);
  });
}

/** It is hidden by a hull, so it shows only while the berth is unguarded. */
function paintMooring(brush: Brush, { x, y, width }: Pose): void {
  const waterline = y + width * 0.3;
  paintDashed(brush, oval(x, waterline, width * 0.3, width * 0.11));
  stampGlyph(brush, anchor, { x, y: waterline, size: width * 0.16, colour: FAINT });
}

function paintPilePlace(brush: Brush, { x, y, width }: Pose): void {
  const [across, down] = [width * 0.45, cardHeight(width) * 0.45];
  paintDashed(brush, rounded(x - across, y - down, 2 * across, 2 * down, width / 14));
}

export function paintBackdrop(brush: Brush, layout: Layout): void {
  const isWide = shapeOf(layout.size) === 'wide';
  paintPlanks(brush, layout.size);
  paintChart(brush, layout.chart, { coasts: isWide ? COASTS : 0 });
  if (isWide) paintClutter(brush, layout.size, layout.chart);
  layout.seats.forEach(({ ship, islet }, seat) => {
    drawPicture(brush, homeIslet(seat), islet);
    paintMooring(brush, ship);
  });
  drawPicture(brush, TREASURE_ISLET, layout.treasure);
  paintPilePlace(brush, layout.drawPile);
  paintPilePlace(brush, layout.discards);
}
