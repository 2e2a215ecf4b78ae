import { jest } from '@jest/globals';
import { secondsToWatch } from '@three-skulls/shared/games/skullywugs/pace';
import type { Skullywugs } from '@three-skulls/shared/games/skullywugs/types';
import { releasedMatchesOf, stepsOf } from '../../../kit/testing/released-match';
import { displayAt } from './display';
import { layOut } from './layout';

/** Stands in for anything that is only drawn. */
const unseen: object = new Proxy(function () {}, {
  get: (_, key) => (key === Symbol.toPrimitive ? () => 0 : unseen),
  set: () => true,
  apply: () => unseen,
  construct: () => unseen,
});
jest.unstable_mockModule('pixi.js', () => ({ Container: unseen }));
jest.unstable_mockModule('../../../kit/stage', async () => ({
  ...(await import('../../../kit/stage/dice')),
  ...(await import('../../../kit/stage/effects')),
}));
jest.unstable_mockModule('../art/tokens', () => ({ FIREBALL: unseen }));
jest.unstable_mockModule('./sea-pieces', () => ({ DIE_COLOURS: [] }));
jest.unstable_mockModule('../../../ui/art/props', () => ({ paintBlast: unseen, paintCannonball: unseen }));
const { animateStep, inTimeToAnswer } = await import('./animation');

const SIZE = { width: 390, height: 700 };
const GLIDE_MS = 380;
const sleep = (ms: number) => new Promise<void>((resolve) => setTimeout(resolve, ms));

const steps = releasedMatchesOf('skullywugs').flatMap((name) => {
  const moments = stepsOf<Skullywugs>(name, 0).map(({ context: { view }, events }, step) => ({
    step,
    view,
    events,
    result: null,
    openHands: null,
  }));
  return moments.slice(1).map((after, step) => ({ before: moments[step], after }));
});

/** How long the screen takes over a step, on a clock that runs only for it. */
async function millisecondsFor({ before, after }: (typeof steps)[number]) {
  let display = displayAt(before);
  const piecesOf = ({ mover, caption, isSettled, ...pieces }: typeof display) => JSON.stringify(pieces);
  const context = {
    stage: { size: { peek: () => SIZE }, root: unseen, sprite: unseen, redraw: unseen, animate: sleep, wait: sleep },
    skip: new AbortController().signal,
    display: () => display,
    async move(next: typeof display, { milliseconds = GLIDE_MS } = {}) {
      const isStill = piecesOf(next) === piecesOf(display);
      display = next;
      if (!isStill) await sleep(milliseconds);
    },
  };
  const controller = { layoutFor: () => layOut(SIZE, display.crews.length, 0), playedKey: { peek: () => null } };
  const start = Date.now();
  const ended = animateStep(context as never, after, controller as never).then(() => Date.now() - start);
  await jest.runAllTimersAsync();
  return ended;
}

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

test('the rules allow for all that the screen acts out, so a pass’s cover is not used up by it', async () => {
  const kindOf = ({ after }: (typeof steps)[number]) =>
    after.events.map((event) => JSON.stringify(event, ['type', 'card', 'shot', 'by', 'reason', 'from'])).join(', ');
  const kinds = new Map(steps.map((step) => [kindOf(step).replace(/"drew","card":[^,]+/g, 'drew'), step]));
  const overruns: string[] = [];
  for (const [kind, step] of kinds) {
    const over = (await millisecondsFor(step)) - Math.round(secondsToWatch(step.after.events) * 1000);
    if (over > 0) overruns.push(`${kind}: ${over} ms`);
  }
  expect(overruns).toEqual([]);
  const phases = [...kinds.values()].map(({ after }) => after.view.shared.phase.kind);
  expect(phases).toEqual(expect.arrayContaining(['ghost-ship', 'return-fire', 'fools-gold']));
});

test.each([
  ['is cut short for the defender', 0, 1],
  ['runs on for anyone else', 1, 0],
])('a slower animation %s', async (_, seat, skips) => {
  const { after } = steps.find(
    ({ after: { view } }) => 'defender' in view.shared.phase && view.shared.phase.defender === 0,
  )!;
  const skip = jest.fn();
  void inTimeToAnswer({ seat, skip }, after, sleep(secondsToWatch(after.events) * 1500));
  await jest.runAllTimersAsync();
  expect(skip).toHaveBeenCalledTimes(skips);
});
