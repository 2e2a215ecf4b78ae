import type { Page } from 'playwright-core';
import { accessibilityFaults } from './browser';

const SMALLEST_TARGET = 44;

/** What would make a screen hard to use, a line each: axe's findings, small targets, and a page wider than the window. */
export async function usabilityFaults(page: Page) {
  const layoutFaults = await page.evaluate((smallest) => {
    const controls = [...document.querySelectorAll<HTMLElement>('a, button, input, select, summary')];
    const small = controls.filter((control) => {
      // A checkbox is hit by its whole label. The games' own tests measure what lies on their tables.
      const { width, height } = (control.closest('label') ?? control).getBoundingClientRect();
      return control.checkVisibility() && !control.closest('.stage') && Math.min(width, height) < smallest - 0.5;
    });
    const { scrollWidth, clientWidth } = document.documentElement;
    return [
      ...small.map((control) => `too small: ${control.outerHTML}`),
      ...(scrollWidth > clientWidth ? [`the page is ${scrollWidth} px wide in a window of ${clientWidth}`] : []),
    ];
  }, SMALLEST_TARGET);
  return [...layoutFaults, ...(await accessibilityFaults(page))];
}

export function button(page: Page, name: string | RegExp) {
  return page.getByRole('button', { name, exact: true });
}

/** Waits until the page shows these words. */
export function sees(page: Page, text: string | RegExp) {
  return page.getByText(text).filter({ visible: true }).first().waitFor();
}

/** Waits until the match page has a question open, and gives its id. */
export function openPrompt(page: Page) {
  return page.locator('main[data-prompt]').getAttribute('data-prompt');
}

/** Waits until the stage has all its code, and has drawn. */
export function drawnTable(page: Page) {
  return page.locator('.stage[data-frames]').waitFor();
}

export function showsStep(page: Page, step: number) {
  return page.locator(`main[data-step="${step}"]`).waitFor();
}

/** A headless page is never hidden, so it is told what a browser would tell it. */
export function setHidden(page: Page, hidden: boolean) {
  return page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, hidden);
}

/** Presses a button of the menu, and then says yes if it asks. */
export async function chooseFromMenu(page: Page, name: string, { confirm = false } = {}) {
  await button(page, 'Menu').click();
  await button(page, name).click();
  if (confirm) await page.getByRole('dialog', { name: 'Are you sure?' }).getByRole('button', { name }).click();
}
