import { addTranslations, type Translate } from '../../../kit';
import english from '../../../locales/en/skullywugs/coach.json' with { type: 'json' };

/** Apart from the table's words, so that they are downloaded only with a hint or a review. */
export const t: Translate<typeof english> = addTranslations('skullywugs-coach', english);
