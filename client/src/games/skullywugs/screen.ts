import type { Skullywugs } from '@three-skulls/shared/games/skullywugs/types';
import type { GameScreen } from '../../kit';
import { Summary } from './summary/summary';
import { Table } from './table/table';
import { describe } from './text/describe';
import { describeChests, describeWin } from './text/result';
import { teach } from './text/teach';

export const screen: GameScreen<Skullywugs> = {
  Table,
  Summary,
  describe,
  loadCoach: async () => (await import('./coach/coach')).coach,
  teach,
  explainResult: (_result, context) => describeWin(context),
  describeScore: (seat, _result, context) => describeChests(seat, context),
};
