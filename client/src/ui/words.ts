import { addTranslations, type Translate } from './text/catalogue';
import english from '../locales/en/ui.json' with { type: 'json' };

export const t: Translate<typeof english> = addTranslations('ui', english);
