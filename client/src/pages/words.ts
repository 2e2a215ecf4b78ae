import { addTranslations, type Translate } from '../ui/text/catalogue';
import common from './en.json' with { type: 'json' };
import chat from './chat/en.json' with { type: 'json' };
import lobby from './lobby/en.json' with { type: 'json' };
import match from './match/en.json' with { type: 'json' };
import people from './people/en.json' with { type: 'json' };
import records from './records/en.json' with { type: 'json' };
import replay from './replay/en.json' with { type: 'json' };
import results from './results/en.json' with { type: 'json' };
import table from './table/en.json' with { type: 'json' };
import ui from '../ui/en.json' with { type: 'json' };

const english = { ...common, chat, lobby, match, people, records, replay, results, table, ui };

export const t: Translate<typeof english> = addTranslations('pages', english);
