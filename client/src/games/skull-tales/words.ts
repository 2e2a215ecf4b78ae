import { addTranslations, type Translate } from '../../kit';
import cards from './cards/en.json' with { type: 'json' };
import panels from './panels/en.json' with { type: 'json' };
import setup from './setup/en.json' with { type: 'json' };
import text from './text/en.json' with { type: 'json' };

const english = { cards, panels, setup, text };

export const t: Translate<typeof english> = addTranslations('skull-tales', english);
