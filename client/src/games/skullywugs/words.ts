import { addTranslations, type Translate } from '../../kit';
import cards from '../../locales/en/skullywugs/cards.json' with { type: 'json' };
import summary from '../../locales/en/skullywugs/summary.json' with { type: 'json' };
import table from '../../locales/en/skullywugs/table.json' with { type: 'json' };
import text from '../../locales/en/skullywugs/text.json' with { type: 'json' };

const english = { cards, summary, table, text };

export const t: Translate<typeof english> = addTranslations('skullywugs', english);
