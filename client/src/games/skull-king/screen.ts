import type { SkullKingTypes } from '@three-skulls/shared/games/skull-king/types';
import type { GameScreen } from '../../kit';
import { Summary } from './scores/summary';
import { Table } from './table/table';
import { describe } from './text/describe';
import { describeWin } from './text/result';
import { teach } from './text/teach';

export const screen: GameScreen<SkullKingTypes> = {
  Table,
  Summary,
  describe,
  loadCoach: async () => (await import('./coach/coach')).coach,
  teach,
  explainResult: (_result, context) => describeWin(context.view.shared, context),
};
