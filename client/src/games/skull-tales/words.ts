import { addTranslations, type Translate } from '../../kit';
import cards from '../../locales/en/skull-tales/cards.json' with { type: 'json' };
import panels from '../../locales/en/skull-tales/panels.json' with { type: 'json' };
import setup from '../../locales/en/skull-tales/setup.json' with { type: 'json' };
import text from '../../locales/en/skull-tales/text.json' with { type: 'json' };

const english = { cards, panels, setup, text };

export const t: Translate<typeof english> = addTranslations('skull-tales', english);
