import type { ComponentChildren } from 'preact';
import type { GameListing } from '../../kit/contract';
import { FittedCanvas } from '../../ui/fitted-canvas';

export function Cover({ listing }: { readonly listing: GameListing }): ComponentChildren {
  return <FittedCanvas key={listing.id} class="cover" paint={(canvas) => listing.paintCover(canvas)} />;
}
