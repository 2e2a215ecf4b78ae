import { addTranslations, type Translate } from '../../kit';
import common from './en.json' with { type: 'json' };
import pad from './pad/en.json' with { type: 'json' };
import rules from './rules/en.json' with { type: 'json' };
import table from './table/en.json' with { type: 'json' };
import text from './text/en.json' with { type: 'json' };

const english = { ...common, pad, rules, table, text };

export const t: Translate<typeof english> = addTranslations('skull-king', english);
