import type { ComponentChildren } from 'preact';
import { loadFonts, paintInto } from '../../ui/art/picture';
import type { GameListing } from '../../kit/contract';
import { FittedCanvas } from '../../ui/painting';
import { language, wordsArrived } from '../../ui/text/catalogue';

export function Cover({ listing }: { readonly listing: GameListing }): ComponentChildren {
  async function paint(canvas: HTMLCanvasElement): Promise<void> {
    const [cover] = await Promise.all([listing.loadCover(), loadFonts()]);
    await wordsArrived();
    paintInto(canvas, cover);
  }
  return <FittedCanvas key={`${listing.id} ${language.value}`} class="cover" paint={paint} />;
}
