import type { Locator, Page } from 'playwright-core';
import { button } from './screens';

const MOST_TABS = 120;

/** One person's way of working the page. */
export interface Hands {
  readonly page: Page;
  press(target: Locator): Promise<void>;
}

export function byPointer(page: Page): Hands {
  return { page, press: (target) => target.click() };
}

/** Goes there with Tab and Shift+Tab alone, and presses Enter. */
export function byKeyboard(page: Page): Hands {
  const wayTo = (target: Element) => {
    const focused = document.activeElement!;
    if (target === focused) return 'Enter';
    return focused.compareDocumentPosition(target) & Node.DOCUMENT_POSITION_FOLLOWING ? 'Tab' : 'Shift+Tab';
  };
  return {
    page,
    async press(target) {
      const element = (await target.elementHandle())!;
      for (let presses = 0; presses < MOST_TABS; presses++) {
        const key = await element.evaluate(wayTo);
        await page.keyboard.press(key);
        if (key === 'Enter') return;
      }
      throw new Error(
        `Tab never reaches ${target}, and is stuck at ${await page.evaluate(() => document.activeElement!.outerHTML)}`,
      );
    },
  };
}

export function choicesIn(page: Page, group: string | RegExp) {
  return page.getByRole('group', { name: group, exact: true }).getByRole('button', { disabled: false });
}

async function pressIfThere({ press }: Hands, target: Locator) {
  const isThere = (await target.count()) > 0;
  if (isThere) await press(target.first());
  return isThere;
}

/** For each game, how a newcomer answers: with the first thing that the page offers. */
const ANSWERS: Record<string, (hands: Hands) => Promise<void>> = {
  async skullywugs(hands) {
    const { page, press } = hands;
    await pressIfThere(hands, choicesIn(page, 'Your hand'));
    await press(choicesIn(page, 'Your moves').first());
  },

  async 'skull-king'(hands) {
    const { page, press } = hands;
    await pressIfThere(hands, button(page, 'Continue'));
    const cards = choicesIn(page, 'Your hand').and(page.getByRole('button', { name: /^(?!Loot, to go)/ }));
    if (!(await pressIfThere(hands, choicesIn(page, /\?$/)))) await press(cards.first());
    await press(choicesIn(page, 'Your moves').last());
  },

  async 'skull-tales'(hands) {
    const { page, press } = hands;
    const cards = page
      .getByRole('main')
      .getByRole('list', { name: /^(Your hand|Scenarios)$/ })
      .getByRole('button');
    if (await pressIfThere(hands, cards)) return press(button(page, /^(Recruit|Play) /));
    if (await pressIfThere(hands, choicesIn(page, 'Answers').last())) return;

    const tool = (name: string) => choicesIn(page, 'Actions').and(button(page, name));
    if (!(await pressIfThere(hands, tool('Attack'))) && (await pressIfThere(hands, tool('Move')))) {
      await pressIfThere(hands, choicesIn(page, 'Choices'));
    }
    const confirm = page.getByRole('button', { name: 'Confirm', exact: true, disabled: false });
    if (await pressIfThere(hands, confirm)) return;
    const prompt = await page.locator('main[data-prompt]').getAttribute('data-prompt');
    await press(button(page, 'End turn'));
    const anyway = button(page, 'End it anyway');
    await anyway
      .or(page.locator(`main.match:not([data-prompt="${prompt}"])`))
      .first()
      .waitFor();
    await pressIfThere(hands, anyway);
  },
};

export function finalPlaces(page: Page) {
  return page.getByRole('list', { name: 'Final places' });
}

export async function answerOnce(hands: Hands, game: string) {
  const id = await hands.page.locator('main[data-prompt]').getAttribute('data-prompt');
  await ANSWERS[game](hands);
  await hands.page.locator(`main[data-prompt="${id}"]`).waitFor({ state: 'detached' });
}

/** Answers every question through the page until `until` shows, by default the results. Gives how many there were. */
export async function playOn(hands: Hands, game: string, { until = finalPlaces(hands.page) } = {}) {
  const asked = hands.page.locator('main[data-prompt] .status-line.urgent');
  for (let answers = 0; ; answers++) {
    await until.or(asked).first().waitFor();
    if ((await until.count()) > 0) return answers;
    await answerOnce(hands, game);
  }
}

/** Cuts short the pauses that exist for people's eyes. Longer timers, which watch the connection, stay as they are. */
export async function hurried(opening: Promise<Page>) {
  const page = await opening;
  await page.evaluate(() => {
    const wait = window.setTimeout;
    const quick = (then: () => void, ms = 0) => wait(then, ms <= 3000 ? ms / 50 : ms);
    Object.assign(window, { setTimeout: quick });
  });
  return page;
}

/** What the live region has lately read out. */
export function announcements(page: Page) {
  return page.getByRole('log', { name: 'Announcements' });
}
