import { addTranslations, type Translate } from '../../kit';
import cards from './cards/en.json' with { type: 'json' };
import rules from './rules/en.json' with { type: 'json' };
import summary from './summary/en.json' with { type: 'json' };
import table from './table/en.json' with { type: 'json' };
import text from './text/en.json' with { type: 'json' };

const english = { cards, rules, summary, table, text };

export const t: Translate<typeof english> = addTranslations('skullywugs', english);
