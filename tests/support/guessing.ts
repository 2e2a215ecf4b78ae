import { setTimeout as sleep } from 'node:timers/promises';
import { builtInPack } from '@three-skulls/shared/games/skull-tales/pack/built-in';
import { until } from './clients';
import { controlsOn, shows, type Control, type PlainPage } from './plain-page';
import { IS_THOROUGH } from './thorough';

/** The built-in pack of Skull Tales, with shorter scenarios. */
export function packOfRounds(rounds: number) {
  const pack = builtInPack();
  return { ...pack, scenarios: pack.scenarios.map((scenario) => ({ ...scenario, rounds })) };
}

/** A game of Skullywugs is won sooner with this deck. */
export const RICH_DECK = { treasureMaps: 20, ships5: 12 };

/** Real matches, made short by options that any host has. */
export const SHORT_MATCHES = [
  { game: 'skullywugs', options: { windowSeconds: 60, deck: RICH_DECK } },
  { game: 'skull-king', options: { edition: 'publisher', schedule: 'one-of-one' } },
  { game: 'skull-tales', options: { scenario: 3, pack: packOfRounds(IS_THOROUGH ? 2 : 1) } },
];

const RESULT = '.podium';
const BUTTONS = 'dialog[open] button, main button';
/** After this many presses for one question, the rest of the table is tried too. */
const LIKELY_PRESSES = 30;
const MAX_PRESSES = 300;
const PAUSE_MS = 20;

/** How often each button, by name, has been pressed since it last helped to answer a question. */
type Misses = Map<string, number>;

function openQuestion(page: PlainPage) {
  return page.evaluate(() => document.querySelector('main')?.dataset.prompt ?? null);
}

/** A primary button, which is how a choice is confirmed, unless it has had its chance. Or else the least tried. */
function bestGuess(controls: Control[], misses: Misses, pressed: string[]): Control | undefined {
  const missesOf = ({ name }: Control) => misses.get(name) ?? 0;
  const ranked = controls.toSorted((one, other) => missesOf(one) - missesOf(other));
  return ranked.find(({ isPrimary, name }) => isPrimary && name !== pressed.at(-1)) ?? ranked[0];
}

async function answer(page: PlainPage, question: string, misses: Misses) {
  const pressed: string[] = [];
  for (let tries = 0; (await openQuestion(page)) === question; tries++) {
    if (tries === MAX_PRESSES) throw new Error(`No answer came of pressing ${[...new Set(pressed)].join(', ')}.`);
    const controls = await controlsOn(page, BUTTONS);
    const likely = controls.filter(({ isAnswer }) => isAnswer || tries >= LIKELY_PRESSES);
    const guess = bestGuess(likely, misses, pressed);
    if (guess) {
      await page.mouse.click(guess.x, guess.y);
      pressed.push(guess.name);
      misses.set(guess.name, (misses.get(guess.name) ?? 0) + 1);
    }
    await sleep(PAUSE_MS);
  }
  // An answer is usually a choice and its confirmation.
  for (const name of pressed.slice(-2)) misses.delete(name);
}

/**
 * Plays to the result as someone who cannot read: by pressing buttons, and remembering which ones worked. It knows no
 * game's words or layout, so it suits any screen. `onQuestion` is awaited before each answer. It stops when `end` shows.
 */
export async function playByGuessing(page: PlainPage, onQuestion: (count: number) => Promise<unknown>, end = RESULT) {
  const misses: Misses = new Map();
  for (let count = 0; ; count++) {
    const question = await until(async () => ((await shows(page, end)) ? end : openQuestion(page)));
    if (question === end) return;
    await onQuestion(count);
    await answer(page, question, misses);
  }
}
