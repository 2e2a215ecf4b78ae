import type { SkullKingTypes } from '@three-skulls/shared/games/skull-king/types';
import type { GameScreen } from '../../kit/contract';
import { Summary } from './scores/summary';
import { Table } from './table/table';
import { describe } from './telling/describe';
import { explain } from './telling/explain';
import { teach } from './telling/teach';

export const screen: GameScreen<SkullKingTypes> = { Table, Summary, describe, explain, teach };
