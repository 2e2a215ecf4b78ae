import { jest } from '@jest/globals';
import { Refusal } from '@three-skulls/shared/protocol/errors';

const CODE = 'CCCCCC';
const location = { hash: '', pathname: `/t/${CODE}` };
let stored = {};

Object.assign(globalThis, {
  location,
  navigator: {},
  document: { querySelector: () => null },
  history: { replaceState() {} },
});
const tooFast = () => Promise.reject(new Refusal('too-fast'));
jest.unstable_mockModule('../../connection/api', () => ({ callApi: tooFast, fetchText: tooFast }));
jest.unstable_mockModule('../../connection/index', () => ({
  joinTable: async (_site: string, _code: string, { token }: { token: string }) => ({ token, on() {} }),
}));
jest.unstable_mockModule('../../ui/browser/storage', () => ({ readStored: () => stored, writeStored() {} }));
jest.unstable_mockModule('../../ui/browser/navigation', () => ({ siteUrl: '/' }));
jest.unstable_mockModule('../../ui/browser/missing-code', () => ({ reloadUnlessLooping() {} }));
jest.unstable_mockModule('../../ui/notices', () => ({ notify() {}, notifyError() {} }));
jest.unstable_mockModule('../words', () => ({ t: String }));
jest.unstable_mockModule('./device-name', () => ({ deviceName: () => '' }));
const { enter } = await import('./entry');
const { setTabGuest } = await import('../parts/tab-guest');

const load = () => enter(CODE, new AbortController().signal, () => {});

describe('when the server answers nothing but a join, as it does past its limits', () => {
  beforeEach(() => {
    [stored, location.hash] = [{}, ''];
    setTabGuest(CODE, null);
  });

  test.each([
    ['the browser’s storage', () => (stored = { [CODE]: { token: 'mine' } })],
    ['a private link', () => (location.hash = '#token=mine')],
    ['this tab alone', () => setTabGuest(CODE, { token: 'mine' })],
  ])('a page gets its seat with a token from %s', async (_, keepToken) => {
    keepToken();
    expect(await load()).toMatchObject({ connection: { token: 'mine' } });
  });

  test('a newcomer is told to wait', async () => {
    await expect(load()).rejects.toMatchObject({ code: 'too-fast' });
  });
});
