import { addTranslations, type Translate } from '../../../kit';
import common from '../../../locales/en/skull-king/common.json' with { type: 'json' };
import rules from '../../../locales/en/skull-king/rules.json' with { type: 'json' };

const english = { ...common, rules };

/** Apart from the screen's words, so that a match does not download them. */
export const t: Translate<typeof english> = addTranslations('skull-king-rules', english);
