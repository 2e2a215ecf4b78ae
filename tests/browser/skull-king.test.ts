import type { Match } from '@three-skulls/shared/engine/match';
import type { SkullKingTypes } from '@three-skulls/shared/games/skull-king/types';
import { browserForTests, SCREENS, seatLink } from '../support/browser';
import { turnOf } from '../support/company';
import { announcements, byKeyboard, byPointer, choicesIn, finalPlaces, hurried, playOn } from '../support/playing';
import { describeWith } from '../support/programs';
import { button, openPrompt, sees, usabilityFaults } from '../support/screens';
import { serverForTests } from '../support/server';
import { prepareTable, storedDecisions, type Scene } from '../support/tables';
import { inUsualRun, sampleOf } from '../support/thorough';

const game = 'skull-king';
const WHOLE_MATCH_MS = 240_000;
const EVERY_OPTION = {
  edition: 'publisher',
  loot: true,
  kraken: true,
  whale: true,
  abilities: true,
  scoring: 'cannonball',
  schedule: 'evens',
};

describeWith(['chromium'], 'Skull King in a browser', () => {
  const server = serverForTests();
  const browser = browserForTests();

  async function annAmongBots(bots: number, scene: Partial<Scene<SkullKingTypes>>, screen = SCREENS.phone) {
    const table = await prepareTable(server, {
      game,
      players: ['Ann', ...Array(bots).fill({ bot: 'normal' })],
      ...scene,
    });
    const page = await hurried(browser.open(seatLink(server, table.code, table.tokens[0]), screen));
    await openPrompt(page);
    return { ...table, page };
  }

  const tableOf = ({ rules, state }: Match<SkullKingTypes>) => rules.sharedView(state);

  test.each(
    sampleOf(
      [
        ['a standard match', {}, 60],
        ['a publisher match with every option', { ...EVERY_OPTION, ...inUsualRun({ schedule: [2, 6] }) }, 10],
      ],
      1,
    ),
  )(
    '%s is played to the end by clicking',
    async (_, options, fewestAnswers) => {
      const { page, matchId } = await annAmongBots(2, { options });
      const answers = await playOn(byPointer(page), game);
      expect(answers).toBeGreaterThanOrEqual(fewestAnswers);
      const own = (await storedDecisions(server, matchId)).filter(({ seat }) => seat === 0);
      expect(own.map(({ by }) => by)).toEqual(Array(answers).fill('player'));
      await page
        .getByRole('img', { name: /line chart/ })
        .first()
        .waitFor();
      expect(await usabilityFaults(page)).toEqual([]);
    },
    WHOLE_MATCH_MS,
  );

  test(
    'a match against Graybeard and a bot is finished by keyboard alone, with its events announced',
    async () => {
      const { page } = await annAmongBots(
        1,
        { options: { ...EVERY_OPTION, schedule: 'odds-down', ...inUsualRun({ schedule: [3, 1] }) } },
        SCREENS.desktop,
      );
      await playOn(byKeyboard(page), game, { until: announcements(page).getByText(/Graybeard/) });
      await playOn(byKeyboard(page), game);
      expect(await finalPlaces(page).getByRole('listitem').count()).toBe(2);
    },
    WHOLE_MATCH_MS,
  );

  test.each(['choose-leader', 'discard', 'wager', 'change-bid', 'mark', 'plank'])(
    'a card’s question is answered on screen: %s',
    async (type) => {
      const isAsked = ({ prompts }: Match<SkullKingTypes>) => prompts[0]?.actions[0].type === type;
      const options = { ...EVERY_OPTION, expansion: true, schedule: [9] };
      const { page, matchId, match } = await annAmongBots(8, { options, until: isAsked });
      await playOn(byPointer(page), game, { until: page.locator(`main:not([data-step="${match.step}"])`) });
      expect((await storedDecisions(server, matchId))[match.step]).toMatchObject({
        seat: 0,
        action: { type },
        by: 'player',
      });
    },
  );

  test(
    'the ninth seat plays an expansion match to the end on a small phone, and enters the league',
    async () => {
      const options = { ...EVERY_OPTION, expansion: true, schedule: [2] };
      const { code, tokens } = await prepareTable(server, {
        game,
        options,
        players: [...Array(8).fill({ bot: 'normal' }), 'Ann'],
      });
      const small = { ...SCREENS.phone, viewport: { width: 320, height: 568 } };
      const page = await hurried(browser.open(seatLink(server, code, tokens[8]), small));
      await openPrompt(page);
      expect(await usabilityFaults(page)).toEqual([]);
      await playOn(byPointer(page), game);
      expect(await finalPlaces(page).getByRole('listitem').count()).toBe(9);
      const league = await (await fetch(`${server.url}api/tables/${code}/league`)).json();
      expect(league.rows).toContainEqual(expect.objectContaining({ name: 'Ann', played: 1 }));
    },
    WHOLE_MATCH_MS,
  );

  test('a set-up, a number of bots and the playing of forced cards are remembered for the next table', async () => {
    const page = await browser.open(server.url, SCREENS.phone);
    const playTheBots = () =>
      page.getByRole('region', { name: 'Skull King' }).getByRole('button', { name: 'Play the bots' }).tap();
    const forced = page.getByLabel('Play a forced card for me');
    await playTheBots();
    await page.getByLabel('Set-up').selectOption({ label: 'Everything' });
    await page.getByLabel('Players').selectOption({ label: 'You and 8 bots' });
    await button(page, 'Start the match').tap();
    await button(page, 'Menu').tap();
    await forced.check();
    await page.waitForFunction(() => Object.keys(localStorage).some((key) => key.endsWith('play-forced')));

    await page.goto(server.url);
    await playTheBots();
    await button(page, 'Start the match').tap();
    await openPrompt(page);
    expect(await choicesIn(page, 'The players').count()).toBe(9);
    await button(page, 'Menu').tap();
    await forced.and(page.locator(':checked')).waitFor();
  });

  test.each(['phone', 'sideways'] as const)(
    '%s: ten cards are each easy to hit with seven seats round the table',
    async (screen) => {
      const isLastDeal = (match: Match<SkullKingTypes>) => turnOf(0)(match) && tableOf(match).round === 10;
      const { page } = await annAmongBots(6, { options: { edition: 'publisher' }, until: isLastDeal }, SCREENS[screen]);
      const cards = page.getByRole('group', { name: 'Your hand' }).getByRole('button');
      const hittable = await cards.evaluateAll((buttons: HTMLElement[]) =>
        buttons.map((card) => {
          const { x, y, width, height } = card.getBoundingClientRect();
          const isOnTop = document.elementFromPoint(x + width / 2, y + height / 2) === card;
          return isOnTop && Math.min(card.offsetWidth, card.offsetHeight) >= 44;
        }),
      );
      expect(hittable).toEqual(Array(10).fill(true));
      expect(await usabilityFaults(page)).toEqual([]);
    },
  );

  test('a card that must wait says why, and the last trick can be looked at again', async () => {
    const mustFollow = (match: Match<SkullKingTypes>) =>
      turnOf(0)(match) &&
      tableOf(match).tricks.length > 1 &&
      match.prompts[0]!.actions.length === 1 &&
      match.rules.ownView(match.state, 0).hand.length > 3;
    const { page } = await annAmongBots(2, { until: mustFollow });
    await page
      .getByRole('group', { name: 'Your hand' })
      .getByRole('button', { disabled: true })
      .first()
      .tap({ force: true });
    await sees(page, /must follow it|must wait/);
    expect(await choicesIn(page, 'Your moves').count()).toBe(0);
    await button(page, 'Last trick').tap();
    await page
      .getByRole('dialog', { name: 'Last trick' })
      .getByText(/ (wins?|won|takes?) /)
      .first()
      .waitFor();
    expect(await usabilityFaults(page)).toEqual([]);
  });
});
