import { CODE_ALPHABET, readInviteCode } from './invite-code';

test.each([
  'cdf256',
  ' CDF 256\n',
  'CDF-256',
  'CDF–256',
  'ＣＤＦ２５６',
  'CDFZSG',
  'https://games.example/t/cdf256',
  'https://games.example/t/skulls/t/CDF256/#token=abc',
  'Come and play: http://192.168.1.4:2567/t/CDF256.',
])('%j is read as the code', (typed) => {
  expect(readInviteCode(typed)).toBe('CDF256');
});

test.each(['', 'CDF25', 'CDF2567', 'CDF25O', 'https://games.example/'])('%j is no code', (typed) => {
  expect(readInviteCode(typed)).toBeNull();
});

test.each(['0OQ', '1IL', '2Z', '5S', '6G', '8B', 'UV'])('codes use at most one of %s', (lookAlikes) => {
  expect([...lookAlikes].filter((character) => CODE_ALPHABET.includes(character)).length).toBeLessThan(2);
});
