import type { Match } from '@three-skulls/shared/engine/match';
import { skullTales } from '@three-skulls/shared/games/skull-tales/game';
import type { SkullTalesTypes } from '@three-skulls/shared/games/skull-tales/types';
import { browserForTests, SCREENS, seatLink } from '../support/browser';
import { join, open, until } from '../support/clients';
import { packOfRounds } from '../support/guessing';
import { announcements, byKeyboard, byPointer, choicesIn, finalPlaces, hurried, playOn } from '../support/playing';
import { holdEnter, tapAndStay } from '../support/presses';
import { describeWith } from '../support/programs';
import { button, openPrompt, sees, usabilityFaults } from '../support/screens';
import { serverForTests } from '../support/server';
import { prepareTable, storedDecisions } from '../support/tables';
import { inUsualRun } from '../support/thorough';

const game = 'skull-tales';
const BOT = { bot: 'normal' } as const;
const WHOLE_MATCH_MS = 300_000;

describeWith(['chromium'], 'Skull Tales in a browser', () => {
  const server = serverForTests();
  const browser = browserForTests();

  async function annCan(type: string, screen = SCREENS.desktop) {
    const can = ({ prompts, state }: Match<SkullTalesTypes>) =>
      (prompts[0]?.actions.some((action) => action.type === type) ?? false) &&
      (type === 'rescue' || state.battle.turn?.actions === 2);
    const table = await prepareTable(server, { game, options: { scenario: 3 }, players: ['Ann', 'Bo'], until: can });
    const bo = await join(server, table.code, { token: table.tokens[1] });
    const page = await browser.open(seatLink(server, table.code, table.tokens[0]), screen);
    await openPrompt(page);
    await page.locator('.stage[data-frames]').waitFor();
    return { ...table, bo, page };
  }

  // languages.test.ts and other-browsers.test.ts play Scenario 3.
  test.each([
    { scenario: 1, way: 'pointer', screen: SCREENS.phone },
    { scenario: 2, way: 'keyboard', screen: SCREENS.sideways },
  ])(
    'Scenario $scenario is played from the draft to the result by $way',
    async ({ scenario, way, screen }) => {
      const { code, tokens, matchId } = await prepareTable(server, {
        game,
        options: { scenario, ...inUsualRun({ pack: packOfRounds(2) }) },
        players: ['Ann', { bot: 'normal' }],
      });
      const page = await hurried(browser.open(seatLink(server, code, tokens[0]), screen));
      const hands = way === 'keyboard' ? byKeyboard(page) : byPointer(page);
      // The live region holds only its latest lines, so this waits for words that keep coming.
      await playOn(hands, game, { until: announcements(page).getByText(/Barnacle/) });
      await playOn(hands, game);

      // Whether Ann gets to attack is up to the bot's whims, so attacks have a seeded test of their own.
      const own = (await storedDecisions(server, matchId)).filter(({ seat, by }) => seat === 0 && by === 'player');
      expect(own.map(({ action }) => action['type'])).toEqual(
        expect.arrayContaining(['draft', 'area', 'place', 'move']),
      );
      expect(await usabilityFaults(page)).toEqual([]);
    },
    WHOLE_MATCH_MS,
  );

  test('a tap on the map plans a move, which can be taken back until it is confirmed', async () => {
    const { page, bo, match } = await annCan('move', SCREENS.phone);
    const plan = page.getByRole('status', { name: 'Plan' });
    const map = (await page.locator('.stage-canvas').boundingBox())!;
    async function planSomewhere() {
      for (let x = 30; (await plan.count()) === 0; x += 40)
        await page.touchscreen.tap(map.x + x, map.y + map.height / 2);
    }

    await planSomewhere();
    await button(page, 'Take back').tap();
    await plan.waitFor({ state: 'detached' });
    expect(bo.step).toBe(match.step);
    await planSomewhere();
    await button(page, 'Confirm').tap();
    await until(() => bo.step > match.step);
  });

  test('an attack shows its exact odds before it is made, and its dice afterwards', async () => {
    const { page, matchId, match } = await annCan('melee');
    await choicesIn(page, 'Actions').and(button(page, 'Attack')).click();
    expect(await page.getByRole('status', { name: 'Plan' }).innerText()).toMatch(/\d+%\s+to hit[^]*\d+%\s+to defeat/);
    expect(await usabilityFaults(page)).toEqual([]);
    await button(page, 'Confirm').click();
    await announcements(page)
      .getByText(/\d, \d|\d and \d/)
      .first()
      .waitFor();
    expect((await storedDecisions(server, matchId))[match.step]).toMatchObject({ seat: 0, action: { type: 'melee' } });
  });

  test('the grid is explored square by square in words, and a move is made there', async () => {
    const { page, bo, match } = await annCan('move');
    const said = page.getByRole('status', { name: 'Square' });
    await byKeyboard(page).press(page.getByRole('application', { name: 'Map' }));
    const heard = [await said.innerText()];
    for (const key of ['ArrowUp', 'ArrowRight', 'ArrowDown', 'ArrowDown', 'ArrowLeft', 'ArrowLeft', 'ArrowUp']) {
      await page.keyboard.press(key);
      heard.push(await said.innerText());
      if (heard.at(-1)!.includes('Enter: Move')) break;
    }
    expect(heard[0]).toMatch(/^[A-T]\d+\b.*your gang/);
    await page.keyboard.press('Enter');
    await page.keyboard.press('Enter');
    await until(() => bo.step > match.step);
  });

  test('a Pirate about to fall can be saved with Destiny, against a countdown', async () => {
    const { page, matchId, match, bo } = await annCan('rescue', SCREENS.phone);
    await sees(page, 'This blow would defeat');
    await page.locator('.status-line').getByRole('timer').waitFor();
    expect(await usabilityFaults(page)).toEqual([]);
    await choicesIn(page, 'Answers')
      .getByText(/^Spend/)
      .tap();
    await until(() => bo.step > match.step);
    expect((await storedDecisions(server, matchId))[match.step].action).toEqual({ type: 'rescue' });
  });

  async function alone(
    scene: Partial<Parameters<typeof prepareTable<SkullTalesTypes>>[1]>,
    screen: object = SCREENS.phone,
  ) {
    const table = await prepareTable(server, { game, options: { scenario: 3 }, players: ['Ann', BOT], ...scene });
    const page = await browser.open(seatLink(server, table.code, table.tokens[0]), screen);
    await page.locator('.stage[data-frames]').waitFor();
    const answers = async () =>
      (await storedDecisions(server, table.matchId))
        .slice(table.match.step)
        .flatMap(({ seat, action }) => (seat === 0 ? [action['type']] : []));
    return { ...table, page, answers };
  }

  test('with nobody else waiting, an interrupt has no countdown and can be answered', async () => {
    const { page, answers } = await alone({
      until: ({ state: { battle } }) => battle.phase.kind === 'rescue' && battle.phase.seat === 0,
    });
    await sees(page, 'This blow would defeat');
    expect(await page.locator('.status-line').getByRole('timer').count()).toBe(0);
    await choicesIn(page, 'Answers')
      .getByText(/^Spend/)
      .tap();
    await until(async () => (await answers())[0] === 'rescue');
  });

  test('a held Enter on End turn goes no further than the question, and a move can be undone', async () => {
    const { page, answers } = await alone({ options: { scenario: 'lesson' } }, SCREENS.desktop);
    await openPrompt(page);
    await button(page, 'Move').click();
    await choicesIn(page, 'Choices').first().click();
    await button(page, 'Confirm').click();
    await button(page, 'Undo').click();
    await sees(page, 'has 2 actions');

    const repeat = await holdEnter(button(page, 'End turn'));
    await sees(page, 'End the turn?');
    await repeat();
    await repeat();
    await page.keyboard.up('Enter');
    await button(page, 'Keep playing').click();
    expect(await answers()).toEqual(['move', 'undo']);
  });

  test('a second tap on Skip ahead does not land on what takes its place', async () => {
    const { code, tokens } = await prepareTable<SkullTalesTypes>(server, {
      game,
      options: { scenario: 'lesson' },
      players: ['Ann', 'Bo'],
      choose: () => ({ type: 'end-turn' }),
      until: ({ state: { battle } }) => battle.turn?.kind === 'pirate' && battle.turn.leader === 3,
    });
    const bo = await join(server, code, { token: tokens[1] });
    const page = await browser.open(seatLink(server, code, tokens[0]), SCREENS.phone);
    await page.locator('.stage[data-frames]').waitFor();
    // End turn will take the place of the button's right-hand end.
    await button(page, 'Skip ahead').evaluate((skip) => (skip.style.marginLeft = '72%'));
    // A person taps it whether or not there is anything left to skip, where Playwright would wait.
    await button(page, 'Skip ahead').evaluate((skip) => skip.removeAttribute('aria-disabled'));
    const again = await tapAndStay(button(page, 'Skip ahead'));
    await until(() => bo.prompt);
    await bo.act(bo.prompt!.id, { type: 'end-turn' });
    await openPrompt(page);
    await again(600);
    expect(await page.locator('.status-line').innerText()).toMatch(/^Your turn/);
    await again(5000);
    await sees(page, 'End the turn?');
  });

  test('the map buttons cover no part of the map, however small the screen', async () => {
    const { page } = await alone({ until: ({ state }) => state.battle.phase.kind === 'area' });
    for (const [width, height] of [
      [320, 568],
      [390, 720],
      [844, 390],
      [1440, 900],
    ]) {
      await page.setViewportSize({ width, height });
      const boxes = () =>
        Promise.all(['.tales-map', '.tales-map-buttons'].map((part) => page.locator(part).boundingBox()));
      await until(async () => {
        const [map, buttons] = await boxes();
        return map!.height > 100 && buttons!.x >= map!.x + map!.width - 1 && buttons!.x + buttons!.width <= width + 1;
      });
    }
  });

  test('a player whose gang is out can skip to the result', async () => {
    const { page } = await alone({
      options: { scenario: 1 },
      players: ['Ann', BOT, BOT, BOT],
      settings: { pace: 'normal' },
      until: ({ state, rules, result }) => !result && rules.isOut!(state, 0) && state.battle.round < 7,
    });
    await button(page, 'Skip to the result').tap();
    await finalPlaces(page).waitFor();
  });

  test('Learn by playing opens on a fight, with the Goal that its tip speaks of in view', async () => {
    const page = await browser.open(server.url, { ...SCREENS.phone, viewport: { width: 390, height: 720 } });
    await button(page, 'Learn by playing').last().tap();
    await button(page, 'Start the lesson').tap();
    for (const tip of ['Each Pirate has two actions', 'A foe with a red tag']) {
      await sees(page, tip);
      await button(page, 'Got it').tap();
    }
    await sees(page, 'The glowing chest is the Goal');
    // The Goal is in the map's first row, and the learner in its last two.
    const canvas = page.locator('.stage-canvas');
    await until(async () => {
      const [, top, square] = (await canvas.getAttribute('data-squares'))!.split(' ').map(Number);
      return top >= 0 && top + 9 * square <= (await canvas.boundingBox())!.height;
    });
  });

  test('the lesson is followed by the full game', async () => {
    const table = await prepareTable(server, {
      game,
      options: { scenario: 'lesson' },
      players: ['Ann', BOT],
      until: ({ result }) => result !== null,
    });
    const page = await browser.open(seatLink(server, table.code, table.tokens[0]), SCREENS.phone);
    await button(page, 'Play the full game').tap();
    await page.getByRole('list', { name: 'Your hand' }).waitFor();
  });

  test('the host loads a pack in the lobby, and is told the line of a fault', async () => {
    const host = await open(server, { game });
    const bo = await join(server, host.code, { name: 'Bo' });
    await host.close();
    const page = await browser.open(seatLink(server, host.code, host.token));
    const text = skullTales.packs!.example().replace('name: Three Skulls', 'name: Zoë’s <b>box</b>');
    const load = (buffer: Buffer) =>
      page.locator('.tales-pack input[type=file]').setInputFiles({ name: 'box.yaml', mimeType: 'text/yaml', buffer });
    await page.locator('.tales-pack summary').click();

    await load(Buffer.from(text.replace('[ parry', '[ parrot')));
    const line = text.split('\n').findIndex((each) => each.includes('[ parry')) + 1;
    await sees(page, new RegExp(`Line ${line}\\b.*Unknown Skill "parrot"`));
    await load(Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`, 'utf16le'));
    await sees(page, 'Zoë’s <b>box</b>');
    await until(() => JSON.stringify(bo.table.plan.options).includes('Zoë’s <b>box</b>'));
    for (const [title, id] of [
      ['Skull King', 'skull-king'],
      ['Skull Tales', game],
    ]) {
      await page.locator('.game-choice', { hasText: title }).click();
      await until(() => bo.table.plan.game === id);
    }
    expect(JSON.stringify(bo.table.plan.options)).toContain('Zoë’s <b>box</b>');
    expect(await usabilityFaults(page)).toEqual([]);
  });
});
