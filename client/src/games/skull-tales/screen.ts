import type { SkullTalesTypes } from '@three-skulls/shared/games/skull-tales/types';
import type { GameScreen } from '../../kit/contract';
import { Summary } from './panels/summary';
import { Table } from './table';
import { describe } from './telling/describe';
import { explain } from './telling/explain';
import { teach } from './telling/teach';

export const screen: GameScreen<SkullTalesTypes> = { Table, Summary, describe, explain, teach };
