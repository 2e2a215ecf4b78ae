import { browserForTests, SCREENS } from '../support/browser';
import { join, open } from '../support/clients';
import { describeWith } from '../support/programs';
import { button, openPrompt, sees, usabilityFaults } from '../support/screens';
import { serverForTests } from '../support/server';

describeWith(['chromium'], 'the home page', () => {
  const server = serverForTests();
  const browser = browserForTests();

  test('a match against bots is two taps away, and the table is offered again on the way back', async () => {
    const page = await browser.open(server.url, SCREENS.phone);
    await page.getByRole('region', { name: 'Skull King' }).getByRole('button', { name: 'Play the bots' }).tap();
    expect(await usabilityFaults(page)).toEqual([]);
    await button(page, 'Start the match').tap();
    const prompt = await openPrompt(page);

    await page.goto(server.url);
    const yours = page.getByRole('region', { name: 'Your tables' }).getByRole('link', { name: /Skull King.*Captain/ });
    await yours.waitFor();
    expect(await usabilityFaults(page)).toEqual([]);
    await yours.tap();
    expect(await openPrompt(page)).toBe(prompt);
  });

  test('a guided match shows each lesson once, also after a refresh, until it is told to stop', async () => {
    const page = await browser.open(server.url);
    await page.getByRole('region', { name: 'Skull King' }).getByRole('button', { name: 'Learn by playing' }).click();
    await button(page, 'Start the lesson').click();
    await openPrompt(page);
    const lesson = page.locator('.floating-card.advice > p');
    const first = await lesson.innerText();
    await button(page, 'Got it').click();

    await page.reload();
    await openPrompt(page);
    expect(await lesson.innerText()).not.toBe(first);
    await button(page, 'No more tips').click();
    await lesson.waitFor({ state: 'detached' });
  });

  test('a code is read as people type or paste it, and a wrong one says so and is kept', async () => {
    const { code } = await open(server, { game: 'skullywugs' });
    const page = await browser.open(server.url);
    const field = page.getByRole('textbox', { name: 'Table code or link' });

    for (const wrong of ['ahoy', 'ccc ccc']) {
      await field.fill(wrong);
      await field.press('Enter');
      await page.getByRole('alert').getByText('No table has that code').waitFor();
      expect(await field.inputValue()).toBe(wrong);
    }

    const halves = [code.slice(0, 3), code.slice(3)];
    for (const typed of [` ${halves.join(' ').toLowerCase()} `, halves.join('-'), `Play! ${server.url}t/${code}`]) {
      await field.fill(typed);
      await field.press('Enter');
      await sees(page, 'Ann invites you to play');
      await page.goBack();
    }
  });

  test('listed tables come, change and go without a reload, and unlisted ones never show', async () => {
    const page = await browser.open(server.url, SCREENS.sideways);
    const listed = page.getByRole('region', { name: 'Open tables' }).getByRole('link');
    await open(server, { game: 'skullywugs', name: 'Private' });
    const host = await open(server, { game: 'skull-king', name: '<b>x</b>', listed: true });
    await listed.filter({ hasText: /Skull King.*free seats.*<b>x<\/b>.*Join/ }).waitFor();
    expect(await listed.count()).toBe(1);
    expect(await usabilityFaults(page)).toEqual([]);

    await join(server, host.code, { name: '李雷' });
    await host.start();
    await listed.filter({ hasText: /Round 1.*李雷.*Watch/ }).waitFor();
    await host.configure({ listed: false });
    await sees(page, 'No table is listed just now');
  });

  test('settings are kept', async () => {
    const page = await browser.open(server.url, { ...SCREENS.phone, reducedMotion: 'no-preference' });
    await button(page, 'Settings').click();
    await page.getByLabel('Sound').uncheck();
    await page.getByLabel('Animation speed').selectOption('2.5×');
    await page.getByLabel('Reduce motion').check();
    expect(await usabilityFaults(page)).toEqual([]);

    await page.reload();
    await button(page, 'Settings').click();
    expect(await page.getByLabel('Sound').isChecked()).toBe(false);
    expect(await page.getByLabel('Animation speed').inputValue()).toBe('2.5');
    expect(await page.locator('html').getAttribute('data-motion')).toBe('reduced');
  });

  test.each([
    ['credits', 'unofficial implementation'],
    ['nowhere', 'There is nothing at this address'],
    ['t/CCCCCC', 'No table has the code CCCCCC'],
  ])('%s explains itself', async (path, words) => {
    const page = await browser.open(server.url + path, SCREENS.phone);
    await sees(page, words);
    expect(await usabilityFaults(page)).toEqual([]);
  });

  test('an invite unfurls with a title and a picture, and the site can go on a home screen', async () => {
    const page = await browser.open(`${server.url}t/CCCCCC`);
    const meta = (name: string) => page.locator(`meta[property="og:${name}"]`).getAttribute('content');
    expect(await meta('title')).toContain('Three Skulls');

    const manifestUrl = await page.locator('link[rel=manifest]').evaluate((link: HTMLLinkElement) => link.href);
    const { icons, start_url } = await (await fetch(manifestUrl)).json();
    expect(new URL(start_url, manifestUrl).href).toBe(server.url);
    const pictures = [await meta('image'), ...icons.map(({ src }: { src: string }) => new URL(src, manifestUrl))];
    const types = await Promise.all(pictures.map(async (url) => (await fetch(url)).headers.get('content-type')));
    expect(types).toEqual(['image/jpeg', 'image/png', 'image/png', 'image/png']);
  });
});
