import type { Locator } from 'playwright-core';
import { watchForStrayPresses } from './browser';

/**
 * Taps the middle of `target`, and gives a function that taps the same spot again. Each tap carries its own time, so
 * the page sees them `afterMs` apart however slow the machine is.
 */
export async function tapAndStay(target: Locator) {
  const page = target.page();
  await target.click({ trial: true });
  const { x, y, width, height } = (await target.boundingBox())!;
  const session = await page.context().newCDPSession(page);
  const start = Date.now();
  await watchForStrayPresses(page);

  async function tap(afterMs = 600) {
    const spot = { x: x + width / 2, y: y + height / 2, timestamp: (start + afterMs) / 1000 };
    for (const type of ['mousePressed', 'mouseReleased'] as const) {
      await session.send('Input.dispatchMouseEvent', { type, button: 'left', clickCount: 1, ...spot });
    }
  }
  await tap(0);
  return tap;
}

/** Presses Enter on `target` and keeps it down. Gives a function that makes the key repeat. */
export async function holdEnter(target: Locator) {
  const page = target.page();
  await target.focus();
  await watchForStrayPresses(page);
  await page.keyboard.down('Enter');
  return () => page.keyboard.down('Enter');
}
