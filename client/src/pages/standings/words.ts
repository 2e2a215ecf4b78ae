import { addTranslations, type Translate } from '../../ui/text/catalogue';
import standings from '../../locales/en/pages/standings.json' with { type: 'json' };

const english = { standings };

/** Apart from the other pages' words, so that they are downloaded only with a table's records. */
export const t: Translate<typeof english> = addTranslations('standings', english);
