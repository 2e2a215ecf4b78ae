import { addTranslations, type Translate } from '../../../kit';
import rules from '../../../locales/en/skullywugs/rules.json' with { type: 'json' };

const english = { rules };

/** Apart from the screen's words, so that a match does not download them. */
export const t: Translate<typeof english> = addTranslations('skullywugs-rules', english);
