import { addPage, type Translate } from './text/catalogue';
import english from './en.json' with { type: 'json' };

export const t: Translate<typeof english> = addPage('ui', english);
