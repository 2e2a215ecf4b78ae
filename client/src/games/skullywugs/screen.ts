import type { Skullywugs } from '@three-skulls/shared/games/skullywugs/types';
import type { GameScreen } from '../../kit/contract';
import { Summary } from './summary/summary';
import { Table } from './table/table';
import { describe } from './telling/describe';
import { explain } from './telling/explain';
import { teach } from './telling/teach';

export const screen: GameScreen<Skullywugs> = { Table, Summary, describe, explain, teach };
