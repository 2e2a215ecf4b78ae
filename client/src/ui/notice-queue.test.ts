import { jest } from '@jest/globals';
import { notices, notify } from './notice-queue';

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

/** What a board with room for one shows, every half second. */
function watch() {
  const seen: string[] = [];
  for (; notices.value.length > 0; jest.advanceTimersByTime(500)) seen.push(notices.value[0].text);
  return [...new Set(seen)].map((text) => `${text} ${seen.filter((one) => one === text).length / 2}`);
}

test('notices that come at once each get a turn, and a complaint comes first', () => {
  for (const text of ['Away', 'Host', 'Back']) notify(text);
  notify('Refused', 'complaint');
  expect(watch()).toEqual(['Refused 5', 'Away 2.5', 'Host 2.5', 'Back 2.5']);
});

test('a flood of chat pushes out no news, and its latest line leads it', () => {
  notify('News');
  for (const text of 'abcdefg') notify(text, 'speech');
  expect(notices.value.map(({ text }) => text)).toEqual(['News', ...'gfed']);
  jest.advanceTimersByTime(5100);
  expect(notices.value).toEqual([]);
});
