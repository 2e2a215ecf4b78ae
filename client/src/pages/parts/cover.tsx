import type { ComponentChildren } from 'preact';
import { loadFonts, paintInto } from '../../ui/art/picture';
import type { GameListing } from '../../kit/contract';
import { FittedCanvas } from '../../ui/painting';

export function Cover({ listing }: { readonly listing: GameListing }): ComponentChildren {
  async function paint(canvas: HTMLCanvasElement): Promise<void> {
    const [cover] = await Promise.all([listing.loadCover(), loadFonts()]);
    paintInto(canvas, cover);
  }
  return <FittedCanvas key={listing.id} class="cover" paint={paint} />;
}
