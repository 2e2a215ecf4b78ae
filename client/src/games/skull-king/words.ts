import { addTranslations, type Translate } from '../../kit';
import common from '../../locales/en/skull-king/common.json' with { type: 'json' };
import table from '../../locales/en/skull-king/table.json' with { type: 'json' };
import text from '../../locales/en/skull-king/text.json' with { type: 'json' };

const english = { ...common, table, text };

export const t: Translate<typeof english> = addTranslations('skull-king', english);
