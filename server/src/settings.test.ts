import { resolve } from 'node:path';
import { readSettings } from './settings';

test('with nothing set, one process serves every address on port 2567 and trusts no proxy', () => {
  expect(readSettings({})).toMatchObject({
    port: 2567,
    host: undefined,
    dataFolder: resolve('data'),
    trustProxy: false,
    metrics: undefined,
  });
});

test('an empty variable counts as unset, and space round a value is ignored', () => {
  expect(readSettings({ PUBLIC_URL: '', REDIS_URL: ' ', PORT: ' 2567\r' })).toEqual(readSettings({}));
});

test.each([
  ['PORT', '65536'],
  ['PORT', '80.5'],
  ['PUBLIC_URL', 'example.org'],
  ['PUBLIC_URL', 'https://example.org/?table=1'],
  ['PUBLIC_URL', 'https://example.org/api/'],
  ['TRUST_PROXY', 'nginx'],
  ['TRUST_PROXY', '0.0.0.0/0'],
  ['DATABASE_URL', 'mysql://localhost/skulls'],
  ['REDIS_URL', 'localhost:6379'],
  ['LOG_LEVEL', 'loud'],
  ['MAX_BODY_KB', '0'],
  ['KEEP_TABLES_DAYS', '-1'],
])('%s=%s is refused by name', (name, value) => {
  expect(() => readSettings({ [name]: value })).toThrow(`${name} must be`);
});

test('every fault is named at once, and no value is repeated', () => {
  expect(() => readSettings({ PORT: 'x', DATABASE_URL: 'parrot' })).toThrow(
    /^PORT must be .*\.\nDATABASE_URL must be (?!.*parrot).*\.$/,
  );
});

test('a cluster cannot do without PostgreSQL', () => {
  expect(() => readSettings({ REDIS_URL: 'redis://localhost' })).toThrow('REDIS_URL needs DATABASE_URL');
});

test.each(['https://example.org/games', 'https://example.org/games/', 'HTTPS://Example.org:443/games//'])(
  'PUBLIC_URL=%s names the one folder',
  (PUBLIC_URL) => expect(readSettings({ PUBLIC_URL }).publicUrl?.href).toBe('https://example.org/games/'),
);

test.each([
  ['true', 1],
  ['2', 2],
  ['false', false],
  ['0', false],
  ['loopback, 192.0.2.0/24', ['loopback', '192.0.2.0/24']],
])('TRUST_PROXY=%s is %j', (TRUST_PROXY, trust) => {
  expect(readSettings({ TRUST_PROXY }).trustProxy).toEqual(trust);
});
