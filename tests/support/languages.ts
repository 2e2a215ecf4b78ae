import type { Page } from 'playwright-core';
import { bundled, readLanguages, type Messages } from '../../client/languages';

/** Gives a pattern for a catalogue's sentence, so that a test can find a control in any language. */
export type Say = (file: string, key: string) => RegExp;

/** The one in which whole matches are played, and pages are weighed. */
export const LONGEST_LANGUAGE = 'de';

/** It passes for Greek, so that no date or list from `Intl` looks like English. */
export const MADE_UP = 'el';
const GROWTH = 0.3;
const VOWELS: Record<string, string> = { a: 'á', e: 'é', i: 'í', o: 'ó', u: 'ú', y: 'ý' };

function accented(vowel: string) {
  const lower = vowel.toLowerCase();
  return vowel === lower ? VOWELS[lower] : VOWELS[lower].toUpperCase();
}

/** Longer, and with no plain vowel left, so any word that still has one did not come from a catalogue. */
function stretch(text: string) {
  return text.replace(/\{\{\w+\}\}|[a-z]+/gi, (word) => {
    if (word.startsWith('{{')) return word;
    return word.replace(/[aeiouy]/gi, accented) + 'ñ'.repeat(Math.round(word.length * GROWTH));
  });
}

function madeUp(messages: Messages): Messages {
  const entries = Object.entries(messages).map(([key, part]) => {
    if (key === 'locale') return [key, MADE_UP];
    return [key, typeof part === 'string' ? stretch(part) : madeUp(part)];
  });
  return Object.fromEntries(entries);
}

function filesOf(language: string) {
  const { files } = readLanguages().find(({ code }) => code === (language === MADE_UP ? 'en' : language))!;
  return language === MADE_UP ? (madeUp(files) as typeof files) : files;
}

export function sayIn(language: string): Say {
  const files = filesOf(language);
  return (file, key) => {
    const text = key.split('.').reduce((part, name) => part[name], files[file]);
    const escaped = text.split(/\{\{\w+\}\}/).map((part) => part.replace(/[^\p{L}\d\s]/gu, '\\$&'));
    return new RegExp(`^${escaped.join('.+').replace(/\s/g, '\\s')}$`);
  };
}

/** Has a page see the made-up language as one that the build found, and notes what its canvases write. */
export async function offerMadeUp(page: Page) {
  const files = bundled(filesOf(MADE_UP));
  const path = new RegExp(`/words-\\w+/${MADE_UP}/(.+)\\.json$`);
  await page.route(path, (route) => route.fulfill({ json: files[path.exec(route.request().url())![1]] }));
  await page.addInitScript((code) => {
    document.addEventListener('readystatechange', () => {
      const listed = document.querySelector<HTMLMetaElement>('meta[name=languages]');
      if (listed && !listed.content.endsWith(code)) listed.content += ` ${code}`;
    });
    const painted = (window.painted = new Set());
    const { fillText } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
      painted.add(text);
      fillText.call(this, text, ...place);
    };
  }, MADE_UP);
}

/** What a page in the made-up language says, to the eye or to a screen reader, that is in no catalogue. */
export async function hardCoded(page: Page, names: RegExp) {
  const texts = await page.evaluate(() => {
    const found = [document.title, ...window.painted];
    const walker = document.createTreeWalker(document.getElementById('app')!, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      if (!walker.currentNode.parentElement!.closest('.language-picker, code')) found.push(walker.currentNode.data);
    }
    for (const name of ['aria-label', 'aria-valuetext', 'title', 'placeholder', 'alt']) {
      for (const element of document.querySelectorAll(`[${name}]`)) found.push(element.getAttribute(name));
    }
    return found;
  });
  const isEnglish = (word: string) => /^[A-Z]?[a-z]+$/.test(word) && /[aeiouy]/i.test(word) && !names.test(word);
  return [...new Set(texts.filter((text) => text.split(/[^\p{L}\d]+/u).some(isEnglish)))];
}

/**
 * Text that leaves the window or its button, that a box which does not scroll cuts short, or that a button breaks inside
 * a word too short to hyphenate. Names and the match bar's titles may be shortened.
 */
export function cutOff(page: Page) {
  return page.evaluate(() => {
    const SLACK = 2;
    const HYPHENATED_FROM = 13;
    const found = new Set<string>();
    const root = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.getElementById('app')!;
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      const holder = walker.currentNode.parentElement!;
      const isShown = holder.checkVisibility({ visibilityProperty: true, opacityProperty: true });
      if (
        !isShown ||
        !/\p{L}/u.test(walker.currentNode.data) ||
        holder.closest('.visually-hidden, .name, bdi, option, .match-titles')
      )
        continue;
      const range = new Range();
      range.selectNodeContents(walker.currentNode);
      const text = range.getBoundingClientRect();
      // A font's box is taller than its letters.
      const slackDown = parseFloat(getComputedStyle(holder).fontSize) / 2;
      const free = { across: true, down: true };
      let cutter = '';
      for (let box: Element | null = holder; box; box = box.parentElement) {
        const { overflowX, overflowY, clipPath, display } = getComputedStyle(box);
        const { left, right, top, bottom, width } = box.getBoundingClientRect();
        if (display === 'contents') continue;
        // It is there only for screen readers.
        if (width <= 1 && (clipPath !== 'none' || overflowX === 'hidden')) {
          cutter = '';
          break;
        }
        const isBound = box.matches('html, .button');
        free.across &&= box.matches('html') || !/auto|scroll/.test(overflowX);
        free.down &&= !/auto|scroll/.test(overflowY) && !box.matches('body');
        const across = (isBound || overflowX !== 'visible') && Math.max(left - text.left, text.right - right) > SLACK;
        const down = (isBound || overflowY !== 'visible') && Math.max(top - text.top, text.bottom - bottom) > slackDown;
        if ((across && free.across) || (down && free.down)) cutter ||= `${box.localName}.${box.getAttribute('class')}`;
        // A dialog lies above the page, whatever element holds it.
        if (box.matches('dialog')) break;
      }
      if (cutter) found.add(`${cutter} cuts “${walker.currentNode.data}”`);

      if (!holder.closest('.button')) continue;
      for (const { 0: word, index } of walker.currentNode.data.matchAll(/\p{L}+/gu)) {
        range.setStart(walker.currentNode, index);
        range.setEnd(walker.currentNode, index + word.length);
        if (word.length < HYPHENATED_FROM && range.getClientRects().length > 1) found.add(`a button breaks “${word}”`);
      }
    }
    return [...found];
  });
}
