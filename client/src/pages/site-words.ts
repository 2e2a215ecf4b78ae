import { addTranslations, type Translate } from '../ui/text/catalogue';
import common from './en.json' with { type: 'json' };
import ui from '../ui/en.json' with { type: 'json' };

const english = { ...common, ui };

/** The part of `words.ts` that the home page needs, so that it does not download the rest. */
export const t: Translate<typeof english> = addTranslations('site', english);
