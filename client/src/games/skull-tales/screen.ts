import type { SkullTalesTypes } from '@three-skulls/shared/games/skull-tales/types';
import type { GameScreen } from '../../kit';
import { Summary } from './panels/summary';
import { Table } from './table';
import { describe } from './text/describe';
import { explain } from './text/explain';
import { teach } from './text/teach';

export const screen: GameScreen<SkullTalesTypes> = { Table, Summary, describe, explain, teach };
