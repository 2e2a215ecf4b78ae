import type { Match } from '@three-skulls/shared/engine/match';
import type { Skullywugs } from '@three-skulls/shared/games/skullywugs/types';
import { browserForTests, SCREENS, seatLink } from '../support/browser';
import { join, until } from '../support/clients';
import { turnOf } from '../support/company';
import { RICH_DECK } from '../support/guessing';
import { startNetwork } from '../support/network';
import { announcements, byKeyboard, byPointer, choicesIn, finalPlaces, hurried, playOn } from '../support/playing';
import { describeWith } from '../support/programs';
import { button, openPrompt, sees, showsStep, usabilityFaults } from '../support/screens';
import { serverForTests } from '../support/server';
import { prepareTable, storedDecisions, type Scene } from '../support/tables';
import { inUsualRun } from '../support/thorough';

const game = 'skullywugs';
const WHOLE_MATCH_MS = 240_000;

describeWith(['chromium'], 'Skullywugs in a browser', () => {
  const server = serverForTests();
  const browser = browserForTests();

  async function annAt(moment: Scene<Skullywugs>['until'], options = {}) {
    const table = await prepareTable(server, { game, options, players: ['Ann', 'Bo'], until: moment });
    const network = await startNetwork(server);
    const bo = await join(network, table.code, { token: table.tokens[1] });
    const page = await browser.open(seatLink(server, table.code, table.tokens[0]), SCREENS.phone);
    await openPrompt(page);
    return { ...table, bo, page, network };
  }

  const holdsInWindow = (card: string) => (match: Match<Skullywugs>) =>
    match.prompts[0]?.actions.some((action) => action.type === 'defend' && action.card === card) ?? false;

  test(
    'two people and a bot play to the end by clicking, while a spectator watches',
    async () => {
      const options = { windowSeconds: 60, ...inUsualRun({ deck: RICH_DECK }) };
      const { code, tokens, matchId } = await prepareTable(server, {
        game,
        options,
        players: ['Ann', 'Bo', { bot: 'normal' }],
      });
      const ann = await hurried(browser.open(seatLink(server, code, tokens[0])));
      const bo = await hurried(browser.open(seatLink(server, code, tokens[1]), SCREENS.phone));
      const cy = await hurried(browser.open(`${server.url}t/${code}`, SCREENS.sideways));
      await cy.getByLabel('Your name').fill('Cy');
      await button(cy, 'Just watch').click();
      await showsStep(cy, 0);
      expect(await choicesIn(cy, 'Your hand').count()).toBe(0);

      await Promise.all([ann, bo].map((page) => playOn(byPointer(page), game)));
      await finalPlaces(cy).waitFor();
      const deciders = (await storedDecisions(server, matchId)).map(({ seat, by }) => `${seat} ${by}`);
      expect(new Set(deciders)).toEqual(new Set(['0 player', '1 player', '2 bot']));
    },
    WHOLE_MATCH_MS,
  );

  test(
    'a match is finished by keyboard alone, with its events announced',
    async () => {
      const { code, tokens } = await prepareTable(server, {
        game,
        options: { windowSeconds: 60, ...inUsualRun({ deck: RICH_DECK }) },
        players: ['Ann', { bot: 'normal' }],
      });
      const page = await hurried(browser.open(seatLink(server, code, tokens[0])));
      await playOn(byKeyboard(page), game, { until: announcements(page).getByText(/Barnacle/) });
      expect(await playOn(byKeyboard(page), game)).toBeGreaterThan(0);
    },
    WHOLE_MATCH_MS,
  );

  test.each([
    ['ghost-ship', 'Ghost Ship', 'Under attack!'],
    ['return-fire', 'Return Fire', 'They missed!'],
    ['fools-gold', 'Fools Gold', 'Robbed!'],
  ])('the %s window counts down, and its card is played with one tap', async (card, title, lead) => {
    const { page, matchId, match } = await annAt(holdsInWindow(card), { windowSeconds: 60 });
    await sees(page, lead);
    await page.locator('.status-line').getByRole('timer').waitFor();
    expect(await usabilityFaults(page)).toEqual([]);
    await button(page, new RegExp(`^Play ${title}`)).tap();
    await announcements(page).getByText(/^You /).first().waitFor();
    expect((await storedDecisions(server, matchId))[match.step]).toMatchObject({
      seat: 0,
      action: { type: 'defend', card },
    });
  });

  test('aiming shows the odds, a card that cannot be played says why, and nobody else hears of either', async () => {
    const hasBoth = (match: Match<Skullywugs>) =>
      turnOf(0)(match) &&
      match.state.players[0].hand.includes('ghost-ship') &&
      match.prompts[0]!.actions.some((action) => action.type === 'aim' && action.card === 'cannon');
    const { page, bo, network } = await annAt(hasBoth);
    await until(() => bo.table.people.every(({ connected }) => connected));
    await bo.act('no prompt', null).catch(() => {});
    const heard = network.received().length;

    const hand = page.getByRole('group', { name: 'Your hand' });
    await hand.getByRole('button', { name: 'Ghost Ship' }).first().tap({ force: true });
    await sees(page, 'Green cards are played only when a rival moves against you');
    await hand.getByRole('button', { name: 'Cannon' }).first().tap();
    await button(page, /^Fire at Bo .*\d.* to sink$/).waitFor();
    await button(page, 'Put back').tap();
    await button(page, 'Swap a card').waitFor();
    expect(network.received().subarray(heard).toString('latin1')).not.toMatch(/cannon|ghost/);
    expect(bo.table.seats[0].asked).toBe(true);
  });
});
