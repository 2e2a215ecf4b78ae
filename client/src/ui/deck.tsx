import type { ComponentChildren } from 'preact';
import { paintPlanks } from './art/planks';
import { FittedCanvas } from './fitted-canvas';

/** The planks behind every page. */
export function Deck(): ComponentChildren {
  return <FittedCanvas class="deck" mostDensity={1} paint={paintDeck} />;
}

function paintDeck(canvas: HTMLCanvasElement): void {
  const brush = canvas.getContext('2d');
  if (brush) paintPlanks(brush, canvas);
}
