import { addTranslations, type Translate } from '../../ui/text/catalogue';
import english from '../../locales/en/pages/notifications.json' with { type: 'json' };

export const t: Translate<typeof english> = addTranslations('notifications', english);
