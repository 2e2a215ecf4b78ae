import replay from '../../locales/en/pages/replay.json' with { type: 'json' };
import { addTranslations, type Translate } from '../../ui/text/catalogue';

const english = { replay };

/** Apart from the other pages' words, so that a match does not download them. */
export const t: Translate<typeof english> = addTranslations('replay', english);
