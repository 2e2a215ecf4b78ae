import type { SkullTalesTypes } from '@three-skulls/shared/games/skull-tales/types';
import type { MatchFeed, TextContext } from '../../kit';

export type Feed = MatchFeed<SkullTalesTypes>;
export type TalesContext = TextContext<SkullTalesTypes>;
