import { isWipedOut } from '@three-skulls/shared/games/skull-tales/rules/standings';
import type { SkullTalesTypes } from '@three-skulls/shared/games/skull-tales/types';
import type { GameScreen } from '../../kit';
import { Summary } from './panels/summary';
import { Table } from './table';
import { describe } from './text/describe';
import { describeScore, explainResult } from './text/result';
import { teach } from './text/teach';
import { t } from './words';

export const screen: GameScreen<SkullTalesTypes> = {
  Table,
  Summary,
  describe,
  describeScore,
  loadCoach: async () => (await import('./coach/coach')).coach,
  explainResult,
  teach,
  loadLog: async () => (await import('./log/log')).Log,
  isOut: (seat, { view }) => isWipedOut(view.shared, seat),
  sequel: ({ view }) => (view.shared.lesson ? { label: t('text.fullGame'), options: { scenario: 1 } } : null),
};
