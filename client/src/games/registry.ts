import type { GameListing } from '../kit/contract';
import { skullywugs } from './skullywugs/listing';
import { skullKing } from './skull-king/listing';
import { skullTales } from './skull-tales/listing';

/** Every game that this client can show, in the order in which they are offered. */
export const listings: readonly GameListing[] = [skullywugs, skullKing, skullTales];

export function findListing(id: string): GameListing | undefined {
  return listings.find((listing) => listing.id === id);
}
