import { addTranslations, type Translate } from '../../kit';
import common from '../../locales/en/skull-king/common.json' with { type: 'json' };
import pad from '../../locales/en/skull-king/pad.json' with { type: 'json' };
import rules from '../../locales/en/skull-king/rules.json' with { type: 'json' };
import table from '../../locales/en/skull-king/table.json' with { type: 'json' };
import text from '../../locales/en/skull-king/text.json' with { type: 'json' };

const english = { ...common, pad, rules, table, text };

export const t: Translate<typeof english> = addTranslations('skull-king', english);
