import type { Page } from 'playwright-core';
import { browserForTests, SCREENS } from '../support/browser';
import { holdEnter, tapAndStay } from '../support/presses';
import { describeWith } from '../support/programs';
import { button } from '../support/screens';
import { serverForTests } from '../support/server';

/** What a button does to the page when it is first pressed. */
const CHANGES = {
  'changes its label': `first.textContent = 'Second'`,
  'is replaced': `first.outerHTML = '<button class="button">First</button>'`,
  'gives way to its neighbour': `first.remove()`,
  'answers a new question': `first.parentNode.dataset.context = 'next'`,
};

describeWith(['chromium'], 'a press that was meant for the last control', () => {
  const server = serverForTests();
  const browser = browserForTests();

  /** Puts two buttons on a page of the site. Gives a function that counts their clicks. */
  async function addButtons(page: Page, change: string) {
    await page.getByRole('heading').first().waitFor();
    await page.evaluate(`{
      document.querySelector('#trial')?.remove();
      const row = Object.assign(document.createElement('div'), { id: 'trial' });
      Object.assign(row.style, { position: 'fixed', inset: 0, zIndex: 99 });
      row.innerHTML = '<button class="button">First</button><button class="button">Other</button>';
      const first = row.firstChild;
      window.clicks = 0;
      row.onclick = () => { if (clicks++ === 0) { ${change}; row.firstChild.focus(); } };
      document.body.append(row);
    }`);
    await page.mouse.move(300, 500);
    return () => page.evaluate('clicks');
  }

  test('is ignored, by tap or held key, and the same press after a pause is taken', async () => {
    const page = await browser.open(`${server.url}credits`, SCREENS.phone);
    for (const [name, change] of Object.entries(CHANGES)) {
      const clicks = await addButtons(page, change);
      const tapAgain = await tapAndStay(button(page, 'First'));
      await tapAgain(600);
      expect([name, await clicks()]).toEqual([name, 1]);
      await tapAgain(1200);
      expect([name, await clicks()]).toEqual([name, 2]);

      await addButtons(page, change);
      const repeat = await holdEnter(button(page, 'First'));
      await repeat();
      await page.keyboard.up('Enter');
      expect([name, await clicks()]).toEqual([name, 1]);
    }
  });

  test('does not slow a counter, or a tap elsewhere', async () => {
    const page = await browser.open(`${server.url}credits`, SCREENS.phone);
    const clicks = await addButtons(page, '');
    const tapAgain = await tapAndStay(button(page, 'First'));
    await tapAgain(150);
    const repeat = await holdEnter(button(page, 'First'));
    await repeat();
    await page.keyboard.up('Enter');
    expect(await clicks()).toBe(4);

    await addButtons(page, CHANGES['answers a new question']);
    await button(page, 'First').tap();
    await button(page, 'Other').tap();
    expect(await clicks()).toBe(2);
  });
});
