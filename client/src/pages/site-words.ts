import { addTranslations, type Translate } from '../ui/text/catalogue';
import common from '../locales/en/pages/site.json' with { type: 'json' };
import ui from '../locales/en/ui.json' with { type: 'json' };

const english = { ...common, ui };

/** The part of `words.ts` that the home page needs, so that it does not download the rest. */
export const t: Translate<typeof english> = addTranslations('site', english);
