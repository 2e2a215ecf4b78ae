import { addTranslations, type Translate } from '../../ui/text/catalogue';
import english from '../../locales/en/pages/slow.json' with { type: 'json' };

/** Kept apart from the other pages' words, so that a live match does not download them. */
export const t: Translate<typeof english> = addTranslations('slow', english);
