import { join, open } from '../support/clients';
import { ask } from '../support/http';
import { serverForTests } from '../support/server';

const ROUTE = 'api/browser/tables';

describe('the cookies that keep a browser’s tokens', () => {
  const server = serverForTests({ TRUST_PROXY: '1' });

  async function keep({ code, token }: { code: string; token: string }, headers = {}) {
    const answer = await ask(server, ROUTE, { method: 'PUT', body: { code, token }, headers });
    return { ...answer, cookies: answer.headers['set-cookie'] ?? [] };
  }

  test('one is hidden from scripts, names no path, and needs TLS only where it was set over TLS', async () => {
    const ann = await open(server, { game: 'skull-king' });
    const [plain] = (await keep(ann)).cookies;
    expect(plain).toMatch(/^table-\w{6}=[\w.-]+; Max-Age=34560000; Expires=[^;]+; HttpOnly; SameSite=Lax$/);
    expect((await keep(ann, { 'x-forwarded-proto': 'https' })).cookies[0]).toContain('; Secure');
  });

  test('a token comes back until its device is signed out, and never to another site', async () => {
    const ann = await open(server, { game: 'skull-king' });
    const bo = await join(server, ann.code, { name: 'Bo' });
    const cookie = `theme=dark; table-X=%; ${(await keep(bo)).cookies[0].split(';')[0]}`;
    const answer = await ask(server, ROUTE, { headers: { cookie, origin: 'http://other.test' } });
    expect(answer.json).toMatchObject([{ code: ann.code, token: bo.token, name: 'Bo', owner: false }]);
    expect(answer.headers['access-control-allow-origin']).toBeUndefined();

    await bo.signOut(bo.devices[0].id);
    expect((await ask(server, ROUTE, { headers: { cookie } })).json).toEqual([]);
    expect(server.log()).not.toContain(bo.token);
  });

  test('a wrong token and a wrong code get one answer, and joining alone sets nothing', async () => {
    const { code, token } = await open(server, { game: 'skull-king' });
    for (const wrong of [
      { code, token: 'wrong' },
      { code: 'CCCCCC', token },
    ]) {
      expect(await keep(wrong)).toMatchObject({ status: 403, json: { code: 'bad-token' }, cookies: [] });
    }
    const joined = await ask(server, `api/tables/${code}/join`, { body: { name: 'Bo' } });
    expect([joined.status, joined.headers['set-cookie']]).toEqual([200, undefined]);
  });

  test('past forty tables, the one visited longest ago makes way', async () => {
    const ann = await open(server, { game: 'skull-king' });
    const cookie = Array.from({ length: 40 }, (_, index) => `table-CCCC${index + 10}=token.${index + 1}`).join('; ');
    const { cookies } = await keep(ann, { cookie });
    expect(cookies).toEqual([
      expect.stringMatching(/^table-CCCC10=; Expires=Thu, 01 Jan 1970/),
      expect.stringContaining(ann.token),
    ]);
  });
});
