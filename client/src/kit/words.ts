import { addTranslations, type Translate } from '../ui/text/catalogue';
import common from '../locales/en/kit/common.json' with { type: 'json' };
import playback from '../locales/en/kit/playback.json' with { type: 'json' };

const english = { ...common, playback };

export const t: Translate<typeof english> = addTranslations('kit', english);
