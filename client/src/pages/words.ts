import { addTranslations, type Translate } from '../ui/text/catalogue';
import common from '../locales/en/pages/site.json' with { type: 'json' };
import chat from '../locales/en/pages/chat.json' with { type: 'json' };
import lobby from '../locales/en/pages/lobby.json' with { type: 'json' };
import match from '../locales/en/pages/match.json' with { type: 'json' };
import people from '../locales/en/pages/people.json' with { type: 'json' };
import records from '../locales/en/pages/records.json' with { type: 'json' };
import results from '../locales/en/pages/results.json' with { type: 'json' };
import table from '../locales/en/pages/table.json' with { type: 'json' };
import ui from '../locales/en/ui.json' with { type: 'json' };

const english = { ...common, chat, lobby, match, people, records, results, table, ui };

export const t: Translate<typeof english> = addTranslations('pages', english);
