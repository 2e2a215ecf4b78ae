import { jest } from '@jest/globals';
import { createPlayback } from './playback';
import { fakeScene, momentAt } from './testing/scene';

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

function playing(...steps: number[]) {
  const playback = createPlayback(momentAt(0));
  const scene = fakeScene();
  const detach = playback.attach(scene);
  for (const step of steps) playback.push(momentAt(step));
  return { playback, scene, detach };
}

test('steps that arrive during an animation wait, and each is acted out in order', async () => {
  const { playback, scene } = playing(1, 2, 3);
  expect(playback.shown.value.step).toBe(0);
  expect(playback.animating.value).toBe(true);

  await scene.finishAll();

  expect(scene.calls).toEqual(['show 0', 'act 0-1', 'show 1', 'act 1-2', 'show 2', 'act 2-3', 'show 3']);
  expect(playback.animating.value).toBe(false);
});

test('a step after a gap is jumped to, with no events', async () => {
  const { playback, scene } = playing(1, 7);
  await scene.finishAll();
  expect(scene.calls).toEqual(['show 0', 'act 0-1', 'show 1', 'show 7']);
  expect(playback.shown.value.events).toEqual([]);
});

test('fifty steps at once are not all acted out', async () => {
  const { playback, scene } = playing(...Array.from({ length: 50 }, (_, index) => index + 1));
  await scene.finishAll();
  expect(scene.calls.filter((call) => call.startsWith('act')).length).toBeLessThan(14);
  expect(playback.shown.value.step).toBe(50);
});

test('a skip stops the scene and shows the newest moment', async () => {
  const { playback, scene } = playing(1, 2, 3);
  playback.skip();
  await playback.idle();
  expect(scene.calls).toEqual(['show 0', 'act 0-1', 'show 1', 'show 3']);
});

test('a hurry acts out only the newest step', async () => {
  const { playback, scene } = playing(1, 2, 3, 4);
  playback.hurry();
  await scene.finishAll();
  expect(scene.calls).toEqual(['show 0', 'act 0-1', 'show 1', 'show 3', 'act 3-4', 'show 4']);
});

test('with no scene, or once it has gone, moments are shown at once', async () => {
  const { playback, scene, detach } = playing(1, 2);
  detach();
  await playback.idle();
  playback.push(momentAt(3));
  expect(playback.shown.value.step).toBe(3);
  expect(scene.calls).toEqual(['show 0', 'act 0-1']);
});

test('a scene that never finishes and ignores a skip does not hold up the match', async () => {
  const playback = createPlayback(momentAt(0));
  playback.attach({ show() {}, animate: () => new Promise(() => {}) });
  playback.push(momentAt(1));
  await jest.advanceTimersByTimeAsync(60_000);
  expect(playback.shown.value.step).toBe(1);
});

test('a scene that throws is reported, and is shown the moment all the same', async () => {
  const report = jest.spyOn(console, 'error').mockImplementation(() => {});
  const playback = createPlayback(momentAt(0));
  const shown: number[] = [];
  playback.attach({ show: ({ step }) => void shown.push(step), animate: () => Promise.reject(new Error('no sprite')) });
  playback.push(momentAt(1));
  await playback.idle();
  expect(shown).toEqual([0, 1]);
  expect(report).toHaveBeenCalledWith(new Error('no sprite'));
  report.mockRestore();
});
