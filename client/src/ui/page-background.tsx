import type { ComponentChildren } from 'preact';
import { paintPlanks } from './art/planks';
import { FittedCanvas } from './fitted-canvas';

/** The planks behind every page. */
export function PageBackground(): ComponentChildren {
  return <FittedCanvas class="deck" maxDensity={1} paint={paintBackground} />;
}

function paintBackground(canvas: HTMLCanvasElement): void {
  const brush = canvas.getContext('2d');
  if (brush) paintPlanks(brush, canvas);
}
