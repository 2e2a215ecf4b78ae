import type { Problem } from '@three-skulls/shared/games/skull-tales/pack/problems';
import { addTranslations } from '../../../kit';
import english from '../../../locales/en/skull-tales/faults.json' with { type: 'json' };

const t = addTranslations('skull-tales-faults', english);

export function describeProblem({ code, values }: Problem): string {
  return t(code, { ...values, context: values.kind });
}
