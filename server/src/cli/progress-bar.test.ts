import { progressBar } from './progress-bar';

function drawnOn(isTTY: boolean) {
  const writes: string[] = [];
  const onMatch = progressBar({ isTTY, write: (text: string) => writes.push(text) > 0 }, 2);
  [1, 2].forEach((played) => onMatch(played));
  return writes;
}

test('a terminal is shown progress, which is wiped at the end', () => {
  expect(drawnOn(true)).toEqual([
    expect.stringMatching(/█{15}░{15} 1\/2/),
    expect.stringContaining('2/2'),
    '\r\u001b[K',
  ]);
});

test('a pipe is shown none', () => {
  expect(drawnOn(false)).toEqual([]);
});
