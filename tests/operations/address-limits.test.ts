import { GAMES } from '../support/company';
import { ask, healthOf } from '../support/http';
import { serverForTests } from '../support/server';

const OPENING = { name: 'Ann', game: GAMES[0] };
const LIMITS = {
  RATE_LIMITS: 'on',
  MAX_REQUESTS_PER_MINUTE: '20',
  MAX_TABLES_PER_HOUR: '2',
  MAX_WRONG_CODES_PER_HOUR: '3',
  MAX_BODY_KB: '4',
};

/** Requests that a proxy says are from this address. The address is only a header: all go to the one server. */
function from(server: { url: string }, address: string) {
  return (path: string, body?: unknown) => ask(server, path, { body, headers: { 'x-forwarded-for': address } });
}

async function statusesOf(times: number, request: (turn: number) => Promise<{ status: number }>) {
  const statuses = [];
  for (let turn = 0; turn < times; turn++) statuses.push((await request(turn)).status);
  return statuses;
}

describe('behind one trusted proxy', () => {
  const server = serverForTests({ ...LIMITS, TRUST_PROXY: 'true' });

  test('an address that opens too many tables is told when to try again, and no other is affected', async () => {
    const greedy = from(server, '192.0.2.1');
    expect(await statusesOf(2, () => greedy('api/tables', OPENING))).toEqual([201, 201]);

    const { status, json, headers } = await greedy('api/tables', OPENING);
    expect([status, json]).toEqual([
      429,
      { code: 'too-fast', message: expect.stringContaining('Too many tables'), detail: { reason: 'tables' } },
    ]);
    expect(Number(headers['retry-after'])).toBeGreaterThan(3000);
    expect((await from(server, '192.0.2.2')('api/tables', OPENING)).status).toBe(201);
  });

  test('an address that guesses codes learns nothing more, but a token from there still gets its seat', async () => {
    const guesser = from(server, '192.0.2.3');
    const { code, token } = (await guesser('api/tables', OPENING)).json;
    expect(await statusesOf(5, () => guesser(`api/tables/${code}`))).toEqual([200, 200, 200, 200, 200]);
    expect(await statusesOf(4, () => guesser('api/tables/CCCCCC'))).toEqual([404, 404, 404, 429]);

    for (const tried of [code, 'CCCCCC']) {
      const answers = [
        await guesser(`api/tables/${tried}`),
        await guesser(`api/tables/${tried}/join`, { name: 'Bo' }),
        await guesser(`api/tables/${tried}/join`, { name: 'Bo', token: 'made up' }),
      ];
      expect(answers.map(({ json }) => json.code)).toEqual(['too-fast', 'too-fast', 'too-fast']);
    }
    expect((await guesser(`api/tables/${code}/join`, { token })).status).toBe(200);
    const outdated = await guesser(`api/tables/${code}/join`, { token, protocol: 99 });
    const replaced = await guesser(`api/tables/${code}/join`, { token, resume: 'an older tab' });
    expect([outdated.json.code, replaced.json.code]).toEqual(['wrong-version', 'replaced']);
  });

  test('a flood of requests is refused, while the page and the health check are still served', async () => {
    const flooder = from(server, '192.0.2.4');
    expect(await statusesOf(21, () => flooder('api/site'))).toEqual([...Array(20).fill(200), 429]);
    expect([(await flooder('')).status, (await flooder('healthz')).status]).toEqual([200, 200]);
  });

  test('past the limit on requests a token still gets its seat, and nothing else gets through', async () => {
    const flooder = from(server, '192.0.2.7');
    const { code, token } = (await flooder('api/tables', OPENING)).json;
    await statusesOf(20, () => flooder('api/site'));

    const refused = [
      await flooder(`api/tables/${code}/join`, { name: 'Bo' }),
      await flooder(`api/tables/${code}/join`, { token: 'made up' }),
      await flooder(`api/tables/${code}/join`, '{"token":'),
      await flooder('api/tables/CCCCCC/join', { token }),
    ];
    expect(refused.map(({ status }) => status)).toEqual([429, 429, 429, 429]);
    const rejoins = await statusesOf(121, () => flooder(`api/tables/${code}/join`, { token }));
    expect(rejoins).toEqual([...Array(120).fill(200), 429]);
  });

  test('past the limit on requests a token that is only in a cookie is given back', async () => {
    const flooder = from(server, '192.0.2.8');
    const { code, token } = (await flooder('api/tables', OPENING)).json;
    await statusesOf(20, () => flooder('api/site'));
    const askWith = (path: string, cookie: string) =>
      ask(server, path, { headers: { 'x-forwarded-for': '192.0.2.8', cookie } });
    const [good, newerButGone] = [`table-${code}=${token}.1`, 'table-CCCCCC=gone.2'];

    expect((await askWith('api/browser/tables', good)).json).toMatchObject([{ code, token }]);
    expect((await askWith(`api/browser/tables?table=${code}`, `${newerButGone}; ${good}`)).json).toMatchObject([
      { token },
    ]);
    expect((await askWith('api/browser/tables', `table-${code}=wrong.1`)).status).toBe(429);
    expect((await askWith('api/site', good)).status).toBe(429);
  });

  test('search engines are told to keep out', async () => {
    expect((await ask(server, 'robots.txt')).text).toMatch(/^User-agent: \*\nDisallow: \/$/m);
    expect((await ask(server, 't/CCCCCC')).headers['x-robots-tag']).toBe('noindex, nofollow');
  });

  test('what a client itself writes into the forwarded header gains it nothing', async () => {
    const statuses = await statusesOf(3, (turn) =>
      from(server, `198.51.100.${turn}, 192.0.2.5`)('api/tables', OPENING),
    );
    expect(statuses).toEqual([201, 201, 429]);
  });

  test('a household cannot dodge a limit by changing its IPv6 address', async () => {
    const household = ['2001:db8:0:1::1', '2001:0db8:0:0001:a:b:c:d', '2001:db8::1:0:0:0:3', '2001:db8:0:2::1'];
    const statuses = await statusesOf(4, (turn) => from(server, household[turn])('api/tables', OPENING));
    expect(statuses).toEqual([201, 201, 429, 201]);
  });

  test('a body that is too large, or not JSON, is refused with a sentence', async () => {
    const large = await from(server, '192.0.2.6')('api/tables', { ...OPENING, options: 'x'.repeat(4096) });
    const broken = await from(server, '192.0.2.6')('api/tables', '{"name":');

    expect([large.status, large.json.message]).toEqual([413, 'That request is too large.']);
    expect([broken.status, broken.json.code]).toEqual([400, 'bad-request']);
    expect(await healthOf(server)).toBe('200 ok');
  });
});

describe.each([
  ['no proxy is trusted', {}],
  ['only some other proxy is trusted', { TRUST_PROXY: '192.0.2.0/24' }],
])('when %s', (_trust, settings) => {
  const server = serverForTests({ ...LIMITS, ...settings });

  test('forwarded headers count for nothing', async () => {
    const statuses = await statusesOf(3, (turn) => from(server, `198.51.100.${turn}`)('api/tables', OPENING));
    const page = await ask(server, '', { headers: { 'x-forwarded-host': 'forged.example' } });

    expect(statuses).toEqual([201, 201, 429]);
    expect(page.text).not.toContain('forged.example');
  });
});
