import type { SkullKingTypes } from '@three-skulls/shared/games/skull-king/types';
import type { GamePages } from '../../kit';
import { EditionOptions } from './rules/edition-picker';
import { optionLabel } from './rules/option-label';
import { Rules } from './rules/rules';

export const pages: GamePages<SkullKingTypes> = { Rules, optionLabel, Options: EditionOptions };
