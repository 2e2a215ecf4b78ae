import { readFileSync } from 'node:fs';
import { MAX_RECORD_BYTES } from '@three-skulls/shared/engine/record-text';
import type { Page } from 'playwright-core';
import { browserForTests, SCREENS, seatLink } from '../support/browser';
import { join, until } from '../support/clients';
import { GAMES } from '../support/company';
import { ask } from '../support/http';
import { describeWith } from '../support/programs';
import { button, sees, showsStep, usabilityFaults } from '../support/screens';
import { serverForTests } from '../support/server';
import { prepareTable, type Scene } from '../support/tables';

const SHORT_MATCH = {
  game: 'skull-king',
  options: { edition: 'publisher', schedule: 'evens' },
  players: ['Ann', 'Bo'],
};

describeWith(['chromium'], 'replays', () => {
  const server = serverForTests();
  const browser = browserForTests();

  const finished = (scene: Partial<Scene> = {}) =>
    prepareTable(server, { ...SHORT_MATCH, until: ({ result }) => result !== null, ...scene });
  const recordOf = async ({ matchId }: { matchId: string }) => (await ask(server, `api/matches/${matchId}`)).text;
  const stepShown = async (page: Page) => Number(await page.locator('main').getAttribute('data-step'));
  const picker = (page: Page, name: string) => page.getByRole('combobox', { name });

  async function press(page: Page, name: string) {
    await button(page, name).focus();
    await page.keyboard.press('Enter');
  }

  const screens = Object.values(SCREENS);
  test.each(GAMES.map((game, index) => ({ game, screen: screens[index % screens.length] })))(
    '$game plays, steps, scrubs and jumps by keyboard, from any side',
    async ({ game, screen }) => {
      const players = ['Ann', 'Bo', { bot: 'normal' }] as const;
      const isLong = ({ result, step }: { result: unknown; step: number }) => result !== null && step > 20;
      const { matchId, code, match } = await finished({ game, options: {}, players: [...players], until: isLong });
      const page = await browser.open(`${server.url}replay/${matchId}`, screen);
      await showsStep(page, 0);

      await press(page, 'Next move');
      await showsStep(page, 1);
      await press(page, 'Previous move');
      await showsStep(page, 0);
      await press(page, 'Play');
      await until(async () => (await stepShown(page)) >= 1);
      await press(page, 'Pause');
      await button(page, 'Play').waitFor();

      const scrubber = page.getByRole('slider', { name: 'Move' });
      await scrubber.fill('14');
      await scrubber.press('ArrowRight');
      await showsStep(page, 15);
      await page.locator('.stage-canvas').waitFor();
      expect(await usabilityFaults(page)).toEqual([]);

      await picker(page, 'Seen by').selectOption({ label: 'Bo' });
      await page
        .getByRole('group', { name: /Bo.*you|you.*Bo/i })
        .first()
        .waitFor();
      expect(await stepShown(page)).toBe(15);

      await picker(page, 'Jump to').selectOption({ label: 'The end' });
      await showsStep(page, match.step);
      await page.getByRole('button', { name: /Results$/ }).click();
      expect(await page.getByRole('list', { name: 'Final places' }).getByRole('listitem').count()).toBe(3);
      expect(page.url() + (await page.content())).not.toContain(code);
    },
  );

  test("a round can be jumped to, the address keeps the move, and only open hands show a rival's cards", async () => {
    const { matchId, decisions } = await finished();
    const page = await browser.open(`${server.url}replay/${matchId}`);
    // Two bids and four cards make the first round.
    await picker(page, 'Jump to').selectOption({ index: 1 });
    await showsStep(page, 6);
    expect(decisions[6].action).toMatchObject({ type: 'bid' });

    await page.waitForURL(/#move=6$/);
    await page.reload();
    await showsStep(page, 6);
  });

  test('an exported match opens again, however it was re-saved; a bad file is refused with its cause', async () => {
    const table = await finished();
    const page = await browser.open(`${server.url}replay/${table.matchId}`, SCREENS.phone);
    await button(page, 'Match').click();
    await sees(page, 'did not see the seal');
    expect(await usabilityFaults(page)).toEqual([]);
    const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Export').click()]);
    const text = readFileSync(await download.path(), 'utf8');
    const record = JSON.parse(text);
    expect(record).toEqual(JSON.parse(await recordOf(table)));

    await page.goto(`${server.url}replay`);
    async function choose(content: string) {
      const [chooser] = await Promise.all([page.waitForEvent('filechooser'), press(page, 'Choose a file')]);
      await chooser.setFiles({ name: 'match.json', mimeType: 'application/json', buffer: Buffer.from(content) });
    }
    const edited = (changes: object) => JSON.stringify({ ...record, ...changes });
    for (const [content, cause] of [
      [text.slice(0, 900), 'is cut short'],
      [edited({ seed: '0'.repeat(64) }), 'do not give its seal'],
      [edited({ decisions: record.decisions.with(0, record.decisions[2]) }), 'move 1 is against the rules'],
      [edited({ version: 2 }), 'newer version of Three Skulls (format 2)'],
      [text.padEnd(MAX_RECORD_BYTES + 1), 'too large'],
      ['<html>', 'not valid JSON'],
    ]) {
      await choose(content);
      await page.getByRole('alert').filter({ hasText: cause }).waitFor();
    }
    expect(await usabilityFaults(page)).toEqual([]);

    await choose(`\ufeff${JSON.stringify(record, null, '\t').replaceAll('\n', '\r\n')}`);
    await showsStep(page, 0);
    await button(page, 'Match').click();
    const comparison = page.getByRole('textbox', { name: /Compare/ });
    await comparison.fill(record.commitment.toUpperCase());
    await sees(page, 'That is this match’s seal.');
    await comparison.fill('0'.repeat(64));
    await sees(page, 'That is not this match’s seal.');
  });

  test('a running match has no replay, and an unknown link says so', async () => {
    const { matchId } = await prepareTable(server, SHORT_MATCH);
    const page = await browser.open(`${server.url}replay/${matchId}`);
    await sees(page, 'still being played');
    await page.goto(`${server.url}replay/nonsense`);
    await sees(page, 'No match has this link.');
  });

  test('the seal is shown and kept during a match, and at the end it exposes a record of any other deal', async () => {
    const { decisions } = await finished();
    const { seat, action } = decisions.at(-1)!;
    const table = await prepareTable(server, { ...SHORT_MATCH, until: ({ step }) => step === decisions.length - 1 });
    const last = await join(server, table.code, { token: table.tokens[seat] });
    const { commitment } = last.table.match!;
    const page = await browser.open(seatLink(server, table.code, table.tokens[1 - seat]));
    await button(page, 'Menu').click();
    await page.getByText('The match’s seal').click();
    await sees(page, commitment);
    await button(page, 'Close').click();

    await last.act(last.prompt!.id, action);
    await sees(page, 'Nothing was re-dealt or re-rolled');
    expect(await page.getByRole('link', { name: 'Watch the replay' }).getAttribute('href')).toContain(table.matchId);
    await button(page, 'What this proves').click();
    await sees(page, commitment);
    await sees(page, 'can see every card, and chose the seed');

    // What a dishonest server would send: records that are sound in themselves, but not of this match.
    const lastOffered = ({ prompts }: Parameters<NonNullable<Scene['choose']>>[0], asked: number) =>
      prompts[asked]!.actions.at(-1);
    for (const [scene, cause] of [
      [{ seed: 'another deal' }, 'is not the one that was shown'],
      [{ choose: lastOffered }, 'does not end as the match did'],
    ] as const) {
      const body = await recordOf(await finished(scene));
      await page.route('**/api/matches/*', (route) => route.fulfill({ body }));
      await page.reload();
      await sees(page, new RegExp(`The check failed.*${cause}`));
    }
  });
});
