import type { Page } from 'playwright-core';
import { browserForTests, SCREENS, seatLink } from '../support/browser';
import { join, open, until } from '../support/clients';
import { describeWith } from '../support/programs';
import { drawnTable, openPrompt, sees } from '../support/screens';
import { serverForTests } from '../support/server';

/** Longer than any sound takes to start all its notes. */
const LONGEST_SOUND_MS = 1000;

declare const audio: { context?: AudioContext; notes: number };

/** Gives Chromium a rule as strict as an iPhone's: audio starts only while a tap or a key is being handled. */
function demandGestures() {
  const audio = { context: undefined as AudioContext | undefined, notes: 0 };
  class StrictContext extends AudioContext {
    constructor() {
      super();
      audio.context = this;
      void this.suspend();
    }
    async resume() {
      if (window.event instanceof UIEvent && window.event.isTrusted) await super.resume();
    }
    createBufferSource() {
      audio.notes++;
      return super.createBufferSource();
    }
  }
  Object.assign(window, { audio, AudioContext: StrictContext });
}

const stateOf = (page: Page) => page.evaluate(() => audio.context?.state);
const notesPlayed = (page: Page) => page.evaluate(() => audio.notes);
const starts = (page: Page) => until(async () => (await stateOf(page)) === 'running');

const GESTURES = {
  'a tap': (page: Page) => page.getByRole('heading', { level: 1 }).tap(),
  'a key': (page: Page) => page.keyboard.press('x'),
};

describeWith(['chromium'], 'sound', () => {
  const server = serverForTests();
  const browser = browserForTests();

  async function guestInLobby({ muted = false } = {}) {
    const host = await open(server, { game: 'skull-king' });
    const guest = await join(server, host.code, { name: 'Bo' });
    await guest.close();
    const page = await browser.open('about:blank', SCREENS.phone);
    await page.addInitScript(demandGestures);
    if (muted) await page.addInitScript(() => localStorage.setItem('three-skulls:muted', 'true'));
    await page.goto(seatLink(server, host.code, guest.token));
    await sees(page, 'Ann');
    await until(async () => (await stateOf(page)) === 'suspended');
    return { host, page };
  }

  async function matchBegins({ host, page }: Awaited<ReturnType<typeof guestInLobby>>) {
    await host.start();
    await openPrompt(page);
    await drawnTable(page);
    await page.waitForTimeout(LONGEST_SOUND_MS);
  }

  test.each(['a tap', 'a key'] as const)('after %s anywhere in the lobby, the first bell is heard', async (gesture) => {
    const { host, page } = await guestInLobby();
    await GESTURES[gesture](page);
    await starts(page);
    expect(await notesPlayed(page)).toBe(0);

    await host.start();
    await until(() => notesPlayed(page));
  });

  test('notes are dropped while the phone has audio suspended, and the next tap starts it again', async () => {
    const { host, page } = await guestInLobby();
    await GESTURES['a tap'](page);
    await starts(page);
    await page.evaluate(() => audio.context!.suspend());

    await matchBegins({ host, page });
    await GESTURES['a tap'](page);
    await starts(page);
    expect(await notesPlayed(page)).toBe(0);
  });

  test('a muted page leaves audio off', async () => {
    const { host, page } = await guestInLobby({ muted: true });
    await GESTURES['a tap'](page);
    await matchBegins({ host, page });
    expect([await stateOf(page), await notesPlayed(page)]).toEqual(['suspended', 0]);
  });
});
