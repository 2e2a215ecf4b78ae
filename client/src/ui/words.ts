import { addTranslations, type Translate } from './text/catalogue';
import refusals from '../locales/en/refusals.json' with { type: 'json' };
import ui from '../locales/en/ui.json' with { type: 'json' };

const english = { ...ui, refusals };

export const t: Translate<typeof english> = addTranslations('ui', english);
