import type { SkullTalesTypes } from '@three-skulls/shared/games/skull-tales/types';
import type { GamePages } from '../../kit';
import { optionLabel } from './rules/option-label';
import { PackPicker } from './rules/pack-picker';
import { Rules } from './rules/rules';

export const pages: GamePages<SkullTalesTypes> = { Rules, optionLabel, Options: PackPicker };
