import type { SkullTalesTypes } from '@three-skulls/shared/games/skull-tales/types';
import type { MatchFeed, TextContext } from '../../kit';

export type Feed = MatchFeed<SkullTalesTypes>;
export type TalesContext = TextContext<SkullTalesTypes>;

export function contextOf({ rulesVersion, options, seat, players, shown }: Feed): TalesContext {
  return { rulesVersion, options, seat, names: players.value.map(({ name }) => name), view: shown.value.view };
}
