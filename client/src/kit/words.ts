import { addTranslations, type Translate } from '../ui/text/catalogue';
import common from './en.json' with { type: 'json' };
import playback from './playback/en.json' with { type: 'json' };

const english = { ...common, playback };

export const t: Translate<typeof english> = addTranslations('kit', english);
