import { addTranslations, type Translate } from '../../ui/text/catalogue';
import english from './en.json' with { type: 'json' };

export const t: Translate<typeof english> = addTranslations('notifications', english);
