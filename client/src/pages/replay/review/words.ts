import english from '../../../locales/en/pages/review.json' with { type: 'json' };
import { addTranslations, type Translate } from '../../../ui/text/catalogue';

/** Apart from the other pages' words, so that they are downloaded only with a review. */
export const t: Translate<typeof english> = addTranslations('review', english);
