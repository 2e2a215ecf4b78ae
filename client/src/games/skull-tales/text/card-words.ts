import type { CardWords, Worded } from '@three-skulls/shared/games/skull-tales/pack/types';
import { addPhrases, language } from '../../../kit';
import english from '../../../locales/en/skull-tales/pack.json' with { type: 'json' };

/** Keyed by the English itself, so that one file serves every version of our pack, and any pack made from a copy. */
const translate = addPhrases('skull-tales-pack', english);

/** A card's or a map's words in the reader's language: the pack's own if it gives them, or else ours, or as written. */
export function wordsOf({
  name,
  title = '',
  text = '',
  translations,
}: Worded & Partial<CardWords> & Pick<CardWords, 'name'>): CardWords {
  const code = language.value.toLowerCase();
  const own = translations?.[code] ?? translations?.[code.replace(/-.*/, '')];
  return {
    name: own?.name ?? translate(name),
    title: own?.title ?? translate(title),
    text: own?.text ?? translate(text),
  };
}
