import type { ComponentChildren } from 'preact';
import { loadFonts, paintInto } from '../../ui/art/picture';
import type { GameListing } from '../../kit/contract';
import { FittedCanvas } from '../../ui/painting';
import { language, wordsArrived } from '../../ui/text/catalogue';

export function Cover({ listing }: { readonly listing: GameListing }): ComponentChildren {
  async function paint(canvas: HTMLCanvasElement): Promise<void> {
    // A cover is several files. Asked for at once, they would hold up the page's text, and a guest's request to join.
    await loadFonts();
    const cover = await listing.loadCover();
    await wordsArrived();
    if (canvas.isConnected) paintInto(canvas, cover);
  }
  return <FittedCanvas key={`${listing.id} ${language.value}`} class="cover" paint={paint} />;
}
