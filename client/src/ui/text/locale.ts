import { language } from './catalogue';

function baseOf(tag: string): string {
  return tag.toLowerCase().replace(/-.*/, '');
}

/** The first of a browser's languages that is on offer, with or without its region: `es-MX` gives `es`. */
export function bestLanguage(wanted: readonly string[], offered: readonly string[]): string {
  const matches = wanted.flatMap((tag) => [
    ...offered.filter((code) => code.toLowerCase() === tag.toLowerCase()),
    ...offered.filter((code) => baseOf(code) === baseOf(tag)),
  ]);
  return matches[0] ?? 'en';
}

/** For `Intl`: the language on screen, with the browser's region if it has one for that language. */
export function locale(): string {
  const shown = language.value;
  const wanted = typeof navigator === 'undefined' ? [] : navigator.languages;
  return wanted.find((tag) => baseOf(tag) === baseOf(shown)) ?? shown;
}
