import type { Locator, Page } from 'playwright-core';

const SIZES = [
  { width: 320, height: 568 },
  { width: 390, height: 720 },
  { width: 844, height: 390 },
  { width: 1440, height: 900 },
];

/** Runs `check` at each size in turn, once the page has been laid out for it. */
export async function atEverySize(page: Page, check: (size: string) => Promise<void>) {
  for (const size of SIZES) {
    await page.setViewportSize(size);
    await page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))));
    await check(`${size.width}x${size.height}`);
  }
}

/** What `target` lies over: the table, where every seat and card is, or a control. Also whether it leaves the window. */
export function coveredBy(target: Locator) {
  return target.evaluate((element) => {
    const box = element.getBoundingClientRect();
    const covered = [...document.querySelectorAll('.match, .top-bar :is(a, button), .drawer')].filter((other) => {
      const { left, top, right, bottom } = other.getBoundingClientRect();
      const isApart = element.contains(other) || other.contains(element);
      const across = Math.min(right, box.right) - Math.max(left, box.left);
      const down = Math.min(bottom, box.bottom) - Math.max(top, box.top);
      return !isApart && getComputedStyle(other).visibility === 'visible' && across > 1 && down > 1;
    });
    const isInWindow = box.left >= 0 && box.top >= 0 && box.right <= innerWidth + 1 && box.bottom <= innerHeight + 1;
    return [...covered.map((other) => other.outerHTML.slice(0, 80)), ...(isInWindow ? [] : ['the window’s edge'])];
  });
}

/** Those of `words` that the page shows on more than one line. */
export function brokenWords(page: Page, words: string[]) {
  return page.evaluate((wanted) => {
    const broken = [];
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    for (let node = texts.nextNode(); node; node = texts.nextNode()) {
      if (node.parentElement!.closest('.visually-hidden')) continue;
      for (const word of wanted.filter((each) => node.textContent!.includes(each))) {
        const range = new Range();
        range.setStart(node, node.textContent!.indexOf(word));
        range.setEnd(node, range.startOffset + word.length);
        const lines = new Set([...range.getClientRects()].map(({ top }) => Math.round(top)));
        if (lines.size > 1) broken.push(node.parentElement!.outerHTML);
      }
    }
    return broken;
  }, words);
}

/** Whether the middle of `subject` is on the table and inside a tip's ring. For a group, that of its first button. */
export function isRinged(subject: Locator) {
  return subject.evaluate((element) => {
    const part = element.clientHeight > 0 ? element : element.querySelector('button')!;
    const { x, y, width, height } = part.getBoundingClientRect();
    const holdsIt = (other: Element) => {
      const { left, top, right, bottom } = other.getBoundingClientRect();
      return left <= x + width / 2 && x + width / 2 <= right && top <= y + height / 2 && y + height / 2 <= bottom;
    };
    return holdsIt(element.closest('.match')!) && [...document.querySelectorAll('.subject-ring')].some(holdsIt);
  });
}
