import type { Skullywugs } from '@three-skulls/shared/games/skullywugs/types';
import type { GamePages } from '../../kit';
import { optionLabel } from './rules/option-label';
import { Rules } from './rules/rules';

export const pages: GamePages<Skullywugs> = { Rules, optionLabel };
