import type { SkullTalesTypes } from '@three-skulls/shared/games/skull-tales/types';
import type { MatchFeed, Telling } from '../../kit';

export type Feed = MatchFeed<SkullTalesTypes>;
export type Tale = Telling<SkullTalesTypes>;

export function taleOf({ options, seat, players, shown }: Feed): Tale {
  return { options, seat, names: players.value.map(({ name }) => name), view: shown.value.view };
}
