import { sameJson } from '@three-skulls/shared/engine/json';
import { decide, type Match } from '@three-skulls/shared/engine/match';
import type { SkullKingTypes } from '@three-skulls/shared/games/skull-king/types';
import type { Skullywugs } from '@three-skulls/shared/games/skullywugs/types';
import type { Page } from 'playwright-core';
import { browserForTests, SCREENS, seatLink } from '../support/browser';
import { join } from '../support/clients';
import { turnOf } from '../support/company';
import { brokenWords } from '../support/layout';
import { choicesIn, finalPlaces } from '../support/playing';
import { tapAndStay } from '../support/presses';
import { describeWith } from '../support/programs';
import { button, drawnTable, openPrompt, sees } from '../support/screens';
import { serverForTests } from '../support/server';
import { prepareTable, storedDecisions, type Scene } from '../support/tables';

const SMALL_SCREENS = [
  { width: 320, height: 568 },
  { width: 360, height: 560 },
  { width: 667, height: 375 },
  { width: 844, height: 390 },
];
const LONG_NAMES = [
  'Bartholomew',
  'Wilhelmina',
  'Maximiliano',
  'Konstantinos',
  'Annabelle',
  'Montgomery',
  'Evangeline',
  'Christopher',
];
const BOXED = { edition: 'publisher', loot: true, abilities: true, schedule: 'ten-of-ten' };
/** The cover is 3 s, and a busy machine may come to the window late. A unit test times the animations before it. */
const LEAST_COVER_MS = 2500;

/** Whose plates the picker lies over. */
function platesUnderPicker(page: Page) {
  return page.evaluate(() => {
    const picker = document.querySelector('.king-picker')!.getBoundingClientRect();
    return [...document.querySelectorAll('.seat-plate')]
      .filter((plate) => {
        const { left, right, top, bottom } = plate.getBoundingClientRect();
        return left < picker.right && picker.left < right && top < picker.bottom && picker.top < bottom;
      })
      .map((plate) => plate.ariaLabel);
  });
}

async function resize(page: Page, size: { width: number; height: number }) {
  await page.setViewportSize(size);
  await page.evaluate(async () => {
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  });
}

describeWith(['chromium'], 'the card tables on a phone', () => {
  const server = serverForTests();
  const browser = browserForTests();

  async function firstSeatAt<Types extends Skullywugs | SkullKingTypes>(scene: Scene<Types>) {
    const table = await prepareTable(server, scene);
    const page = await browser.open(seatLink(server, table.code, table.tokens[0]), SCREENS.phone);
    return { ...table, page };
  }

  describe('Skullywugs', () => {
    const game = 'skullywugs';
    const gunOf = ({ prompts }: Match<Skullywugs>) =>
      prompts[0]?.actions.find((action) => action.type === 'aim' && action.card === 'cannon');

    test.each([
      ['a hit', ['a Ghost Ship', 'Fools Gold']],
      ['a miss', ['a Ghost Ship', 'Return Fire']],
    ])('after %s, the attacker sees each window for seconds, though Bo passes at once', async (shot, cards) => {
      const leadsOn = (match: Match<Skullywugs>) => {
        const aimed = gunOf(match) && decide(match, 0, gunOf(match));
        const passed = aimed && aimed.ok && decide(aimed.match, 1, { type: 'pass' });
        return (
          !!passed && passed.ok && passed.match.state.phase.kind === (shot === 'a hit' ? 'fools-gold' : 'return-fire')
        );
      };
      const settings = { pace: 'normal' } as const;
      const { code, tokens } = await prepareTable(server, { game, players: ['Ann', 'Bo'], settings, until: leadsOn });
      const bo = await join(server, code, { token: tokens[1] });
      bo.on('change', () => {
        const { prompt } = bo;
        if (prompt?.actions.some((action) => sameJson(action, { type: 'pass' })))
          void bo.act(prompt.id, { type: 'pass' }).catch(() => {});
      });
      const page = await browser.open(seatLink(server, code, tokens[0]), SCREENS.phone);
      await drawnTable(page);
      await page.evaluate(() => {
        const line = document.querySelector('.status-line p')!;
        const shown: [string, number][] = [];
        const note = () => shown.at(-1)?.[0] !== line.textContent && shown.push([line.textContent, performance.now()]);
        new MutationObserver(note).observe(line, { subtree: true, childList: true, characterData: true });
        Object.assign(window, { shown });
      });
      await choicesIn(page, 'Your hand').and(button(page, 'Cannon')).first().tap();
      await button(page, /^Fire at Bo/).tap();
      await sees(page, `Will Bo answer with ${cards[1]}?`);
      await sees(page, /Bo’s turn\.|Your turn\.|won with three/);

      const shown = await page.evaluate<[string, number][]>('shown');
      for (const card of cards) {
        const at = shown.findIndex(([line]) => line === `Will Bo answer with ${card}?`);
        expect(shown[at + 1][1] - shown[at][1]).toBeGreaterThan(LEAST_COVER_MS);
      }
    });

    test('the rival who is aimed at by default takes two taps, on their plate or their berth', async () => {
      const { page, matchId, match } = await firstSeatAt({
        game,
        players: ['Ann', 'Bo'],
        until: (now) => !!gunOf(now),
      });
      await choicesIn(page, 'Your hand').and(button(page, 'Cannon')).first().tap();
      await page.getByRole('group', { name: 'Bo', exact: true }).tap({ force: true });
      await sees(page, 'Tap again to do it.');
      expect(await storedDecisions(server, matchId)).toHaveLength(match.step);
      await button(page, 'Bo’s berth').tap();
      await sees(page, 'Will Bo answer with a Ghost Ship?');
    });

    test('a lone player’s window has no countdown, and a double tap on Pass passes only that window', async () => {
      const isAttacked = ({ state: { phase } }: Match<Skullywugs>) =>
        phase.kind === 'ghost-ship' && phase.defender === 0 && phase.card === 'slippery-squid';
      const until = (now: Match<Skullywugs>) =>
        isAttacked(now) && now.state.players[0].chests > 0 && now.prompts[0]!.actions.length === 1;
      const { page, matchId, match } = await firstSeatAt({ game, players: ['Ann', { bot: 'normal' }], until });
      await sees(page, 'You hold no Ghost Ship, so pass.');
      expect(await page.getByRole('timer').count()).toBe(0);
      const again = await tapAndStay(button(page, 'Pass'));
      await sees(page, 'Robbed!');
      await again(600);
      await page.getByRole('button', { name: 'Draw pile' }).tap();
      await sees(page, 'Draw pile:');
      expect(await storedDecisions(server, matchId)).toHaveLength(match.step + 1);
    });

    test('the results say why, and break no name', async () => {
      const { page } = await firstSeatAt({ game, players: LONG_NAMES.slice(0, 4), until: ({ result }) => !!result });
      await sees(page, /won with three chests!$/);
      await finalPlaces(page).getByText('3 chests').waitFor();
      await resize(page, SMALL_SCREENS[0]);
      expect(await brokenWords(page, LONG_NAMES)).toEqual([]);
    });
  });

  describe('Skull King', () => {
    const game = 'skull-king';
    const isAsked = (type: string) => (match: Match<SkullKingTypes>) => match.prompts[0]?.actions[0].type === type;

    test.each([
      ['choose-leader', 8],
      ['bid', 7],
    ])('the picker to %s hides none of %i seats', async (type, seats) => {
      const players = LONG_NAMES.slice(0, seats);
      const { page } = await firstSeatAt({ game, options: BOXED, players, until: isAsked(type) });
      await choicesIn(page, /\?$/).last().tap();
      for (const size of SMALL_SCREENS) {
        await resize(page, size);
        expect([size, await platesUnderPicker(page), await brokenWords(page, LONG_NAMES)]).toEqual([size, [], []]);
      }
    });

    test('on the smallest plates, the note that someone is away lies clear of tokens and clocks', async () => {
      const { page } = await firstSeatAt({
        game,
        options: BOXED,
        players: LONG_NAMES,
        settings: { graceSeconds: 900, clock: { mode: 'bank', seconds: 600 } },
        until: (match) => isAsked('play')(match) && match.events.some(({ type }) => type === 'allied'),
      });
      await page.locator('.king-token.ally').first().waitFor();
      await resize(page, SMALL_SCREENS[0]);
      const boxesOf = (selector: string) =>
        page.locator(selector).evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));
      const [notes, others] = [await boxesOf('.seat-note'), await boxesOf('.king-token, .seat-clock')];
      const isClear = (note: DOMRect) =>
        others.every(
          (box) => box.right <= note.left || note.right <= box.left || box.bottom <= note.top || note.bottom <= box.top,
        );
      expect(notes.map(isClear)).toEqual(Array(7).fill(true));
    });

    test('the table gives the round, and a tap on a plate explains its tokens', async () => {
      const isAllied = (match: Match<SkullKingTypes>) =>
        turnOf(0)(match) &&
        isAsked('play')(match) &&
        match.events.some((event) => event.type === 'allied' && event.allies.includes(0) && event.allies.includes(1));
      const { page, match } = await firstSeatAt({
        game,
        options: BOXED,
        players: LONG_NAMES.slice(0, 3),
        until: isAllied,
      });
      await openPrompt(page);
      await sees(page, `Round ${match.state.table.round} of 10`);
      await resize(page, SMALL_SCREENS[0]);
      await button(page, 'About Bartholomew').tap();
      await page.getByRole('dialog', { name: 'Bartholomew' }).getByText('Allied with Wilhelmina').waitFor();
      await page.keyboard.press('Escape');
      await button(page, 'Last trick').tap();
      await page.getByRole('dialog', { name: 'Last trick' }).waitFor();
      expect(await brokenWords(page, LONG_NAMES)).toEqual([]);
    });
  });
});
