import type { GameListing } from './contract';

/** Every game that this client can show, in the order in which they are offered. */
export const listings: readonly GameListing[] = [];

export function findListing(id: string): GameListing | undefined {
  return listings.find((listing) => listing.id === id);
}
