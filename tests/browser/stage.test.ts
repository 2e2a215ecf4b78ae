import type { Page } from 'playwright-core';
import { browserForTests, disguiseSoftwareGl, SCREENS, seatLink, WITH_WEBGL } from '../support/browser';
import { join, until } from '../support/clients';
import { GAMES, turnOf } from '../support/company';
import { startNetwork } from '../support/network';
import { answerOnce, byPointer } from '../support/playing';
import { describeWith } from '../support/programs';
import { drawnTable, openPrompt } from '../support/screens';
import { serverForTests } from '../support/server';
import { prepareTable } from '../support/tables';
import { IS_THOROUGH, sampleOf } from '../support/thorough';

const QUIET_MS = 700;
const MOVING = { ...SCREENS.phone, reducedMotion: 'no-preference' } as const;

const figure = async (page: Page, name: string) =>
  Number(await page.locator('.stage[data-frames]').getAttribute(`data-${name}`));

/** Waits for a spell in which no frame is drawn. */
function comesToRest(page: Page) {
  return until(async () => {
    const frames = await figure(page, 'frames');
    await page.waitForTimeout(QUIET_MS);
    return frames === (await figure(page, 'frames'));
  });
}

/** How many colour values on the canvas are not what drawing all of it afresh gives. */
function staleValues(page: Page) {
  return page.locator('.stage-canvas').evaluate(async (canvas: HTMLCanvasElement) => {
    const settled = async () => {
      for (let frames = 0; frames < 3; frames++) await new Promise(requestAnimationFrame);
      return canvas.getContext('2d')!.getImageData(0, 0, canvas.width, canvas.height).data;
    };
    const patched = await settled();
    canvas.dispatchEvent(new Event('contextrestored'));
    return (await settled()).filter((value, index) => Math.abs(value - patched[index]) > 16).length;
  });
}

const server = serverForTests();

async function annToMove(game: string, via: { url: string } = server) {
  const inPlay = (match) => turnOf(0)(match) && match.step > 20 && match.prompts[0].actions.length > 1;
  const { code, tokens } = await prepareTable(server, { game, players: ['Ann', 'Bo'], until: inPlay });
  return { link: seatLink(via, code, tokens[0]), bo: await join(server, code, { token: tokens[1] }) };
}

describeWith(['chromium'], 'the stage, with no WebGL', () => {
  const browser = browserForTests();

  test.each(GAMES)('%s: an idle table asks for no frames', async (game) => {
    const page = await browser.open((await annToMove(game)).link, MOVING);
    await comesToRest(page);
    const asked = await page.evaluate(async (ms) => {
      let count = 0;
      const ask = window.requestAnimationFrame;
      window.requestAnimationFrame = (draw) => (count++, ask(draw));
      await new Promise((resolve) => setTimeout(resolve, ms));
      return count;
    }, QUIET_MS);
    expect(asked).toBe(0);
  });

  test.each(sampleOf(GAMES, 1))(
    '%s: at a pixel ratio of 2.625 the canvas is sharp and whole, also after rotation',
    async (game) => {
      const page = await browser.open((await annToMove(game)).link, { ...SCREENS.phone, deviceScaleFactor: 2.625 });
      const fits = () =>
        page.locator('.stage-canvas').evaluate((canvas: HTMLCanvasElement) => {
          const { width, height, right, bottom } = canvas.getBoundingClientRect();
          const isSharp = Math.abs(canvas.width - width * 2.625) <= 2 && Math.abs(canvas.height - height * 2.625) <= 2;
          return isSharp && right <= innerWidth + 1 && bottom <= innerHeight + 1 && width > innerWidth / 3;
        });
      await until(fits);
      await page.setViewportSize(SCREENS.sideways.viewport);
      await until(fits);
      expect(await fits()).toBe(true);
    },
  );

  test.each(GAMES)('%s: a move is answered on screen before the server has answered it', async (game) => {
    const network = await startNetwork(server);
    const { link, bo } = await annToMove(game, network);
    const page = await browser.open(link, SCREENS.phone);
    await openPrompt(page);
    await drawnTable(page);
    const status = page.locator('.status-line');
    const [asking, { step }] = [await status.innerText(), bo];

    network.loseAnswers();
    await answerOnce(byPointer(page), game);
    expect(await status.innerText()).not.toBe(asking);
    expect(await status.getAttribute('class')).not.toContain('urgent');
    expect(await page.locator('main').getAttribute('data-step')).toBe(String(step));
    expect(await staleValues(page)).toBe(0);
  });

  test('matches in one page, of each game in turn, leave no textures behind', async () => {
    const page = await browser.open(server.url, SCREENS.phone);
    const alive = [];
    for (let match = 0; match < (IS_THOROUGH ? 10 : 5); match++) {
      const { link, bo } = await annToMove(GAMES[match % GAMES.length]);
      await page.evaluate((to) => {
        history.pushState(null, '', to);
        dispatchEvent(new PopStateEvent('popstate'));
      }, link);
      await page.locator(`main[data-prompt^="${bo.table.match!.id}"]`).waitFor();
      await comesToRest(page);
      alive.push(await figure(page, 'textures'));
    }
    expect(Math.min(...alive)).toBeGreaterThan(0);
    expect(alive).toEqual(alive.map((_, match) => alive[match % GAMES.length]));
  }, 120_000);
});

describeWith(['chromium'], 'the stage, with WebGL', () => {
  const browser = browserForTests(WITH_WEBGL);

  test.each(sampleOf(GAMES, 0))(
    '%s: the table comes back whole when its WebGL context is lost, and plays on',
    async (game) => {
      const { link, bo } = await annToMove(game);
      const page = await browser.open('about:blank', SCREENS.phone);
      await page.addInitScript(disguiseSoftwareGl);
      await page.goto(link);
      await comesToRest(page);
      const [textures, { step }] = [await figure(page, 'textures'), bo];

      for (const renderer of ['webgl', 'canvas']) {
        const lost = (await page.locator('.stage[data-renderer=webgl] .stage-canvas').elementHandle())!;
        await lost.evaluate((canvas: HTMLCanvasElement) =>
          canvas.getContext('webgl2')!.getExtension('WEBGL_lose_context')!.loseContext(),
        );
        await lost.waitForElementState('hidden');
        await page.locator(`.stage[data-renderer=${renderer}] .stage-canvas`).waitFor();
      }
      await comesToRest(page);
      expect(await figure(page, 'textures')).toBeGreaterThanOrEqual(textures);
      await answerOnce(byPointer(page), game);
      await until(() => bo.step > step);
    },
  );
});
