import { readFileSync } from 'node:fs';
import { readSettings, SETTING_NAMES } from '../../server/src/settings';
import { mustRun } from '../support/command';
import { composeCommand, describeWith } from '../support/programs';

async function servicesOf(profile: string[], variables: Record<string, string> = {}) {
  const command = [...composeCommand()!, '--env-file', '/dev/null', ...profile, 'config', '--format', 'json'];
  const env = { PATH: process.env.PATH, HOME: process.env.HOME, ...variables };
  return JSON.parse(await mustRun(command, { env })).services;
}

/** What the server makes of the environment that Compose gives it. */
const settingsOf = ({ environment }: { environment: Record<string, string> }) => readSettings(environment);

describeWith(['compose'], 'docker-compose.yml, as Compose reads it,', () => {
  test('is by default one locked-down server, with one port and one volume', async () => {
    const { 'three-skulls': server, ...others } = await servicesOf([]);

    expect(others).toEqual({});
    expect(server).toMatchObject({
      ports: [{ published: '2567', target: 2567 }],
      volumes: [{ type: 'volume', target: '/data' }],
      read_only: true,
      cap_drop: ['ALL'],
    });
    expect(server.ports[0].host_ip).toBeUndefined();
    expect(settingsOf(server)).toEqual(readSettings({}));
  });

  test('with HTTPS believes its proxy, and lets nobody round it', async () => {
    const services = await servicesOf(['--profile', 'https'], { DOMAIN: 'games.example.org' });
    const { publicUrl, trustProxy } = settingsOf(services['three-skulls']);

    expect(services.https.command.join(' ')).toContain('--from games.example.org --to three-skulls:2567');
    expect([publicUrl?.href, trustProxy]).toEqual(['https://games.example.org/', 1]);
    expect(services['three-skulls'].ports).toMatchObject([{ host_ip: '127.0.0.1' }]);
  });

  test('as a cluster publishes only its proxy, in front of servers that share Redis and PostgreSQL', async () => {
    const services = await servicesOf(['--profile', 'cluster']);
    const upstreams = [...readFileSync(services.cluster.volumes[0].source, 'utf8').matchAll(/server (\S+):2567/g)];

    expect(upstreams.map(([, name]) => name)).toEqual(Object.keys(services.cluster.depends_on));
    for (const [, name] of upstreams) {
      const { redisUrl, databaseUrl } = settingsOf(services[name]);
      expect([redisUrl, databaseUrl].map((url) => new URL(url!).hostname)).toEqual(['redis', 'postgres']);
    }
    expect(['server-1', 'server-2', 'redis', 'postgres'].filter((name) => services[name].ports)).toEqual([]);
  });

  test('passes on every setting that a container can use', async () => {
    const { environment } = (await servicesOf([]))['three-skulls'];
    const fixed = ['PORT', 'HOST', 'DATA_DIR', 'REDIS_URL', 'CLUSTER_HOST'];
    expect([...Object.keys(environment), ...fixed].sort()).toEqual(SETTING_NAMES.toSorted());
  });
});

test('the hosting guide has a row for every setting', () => {
  const guide = readFileSync('docs/hosting.md', 'utf8');
  expect(SETTING_NAMES.filter((name) => !guide.includes(`| \`${name}\``))).toEqual([]);
});
