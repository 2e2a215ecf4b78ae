import { readFileSync } from 'node:fs';
import { posix, resolve } from 'node:path';
import { readSettings, SETTING_NAMES } from '../../server/src/settings';
import { mustRun } from '../support/command';
import { composeCommand, describeWith } from '../support/programs';

const PACKS_MOUNT = { type: 'bind', source: resolve('packs'), read_only: true };

async function projectOf(profile: string[], variables: Record<string, string> = {}) {
  const command = [...composeCommand()!, '--env-file', '/dev/null', ...profile, 'config', '--format', 'json'];
  const env = { PATH: process.env.PATH, HOME: process.env.HOME, ...variables };
  return JSON.parse(await mustRun(command, { env }));
}

const servicesOf = async (...given: Parameters<typeof projectOf>) => (await projectOf(...given)).services;

/** What the server makes of the environment that Compose gives it. */
const settingsOf = ({ environment }: { environment: Record<string, string> }) => readSettings(environment);

describeWith(['compose'], 'docker-compose.yml, as Compose reads it,', () => {
  test('is by default one locked-down server, with one port, its volumes and a folder of packs', async () => {
    const { 'three-skulls': server, ...others } = await servicesOf([]);

    expect(others).toEqual({});
    expect(server).toMatchObject({
      ports: [{ published: '2567', target: 2567 }],
      volumes: [
        { type: 'volume', target: '/data' },
        { type: 'volume', source: 'backups', target: '/backups' },
        PACKS_MOUNT,
      ],
      read_only: true,
      cap_drop: ['ALL'],
    });
    expect(server.ports[0].host_ip).toBeUndefined();
    expect(settingsOf(server)).toEqual(readSettings({ BACKUP_DIR: '/backups' }));
  });

  test('with BACKUP_DIR keeps the backups in that folder of the computer', async () => {
    const { 'three-skulls': server } = await servicesOf([], { BACKUP_DIR: '/mnt/spare' });
    expect(server.volumes[1]).toMatchObject({
      type: 'bind',
      source: '/mnt/spare',
      target: settingsOf(server).backups.folder,
    });
  });

  test('with HTTPS believes its proxy, and lets nobody round it', async () => {
    const services = await servicesOf(['--profile', 'https'], { DOMAIN: 'games.example.org' });
    const { publicUrl, trustProxy } = settingsOf(services['three-skulls']);

    expect(services.https).toMatchObject({
      environment: { DOMAIN: 'games.example.org' },
      volumes: [{ source: resolve('deploy/Caddyfile'), target: '/etc/caddy/Caddyfile' }, { target: '/data' }],
      ports: [{ published: '80' }, { published: '443', protocol: 'tcp' }, { published: '443', protocol: 'udp' }],
    });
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

  test('gives each proxy a network with IPv6, so that it sees who its visitors are', async () => {
    const { services, networks } = await projectOf(['--profile', 'https', '--profile', 'cluster']);

    expect(networks.visitors.enable_ipv6).toBe(true);
    for (const proxy of [services.https, services.cluster]) {
      expect(Object.keys(proxy.networks)).toEqual(['default', 'visitors']);
    }
    expect(services.cluster.volumes[1]).toMatchObject({ source: resolve('deploy/nginx.conf') });
  });

  test('with PACKS_DIR=packs points every server at the folder beside it', async () => {
    const services = await servicesOf(['--profile', 'cluster'], { PACKS_DIR: 'packs' });
    const workdir = /^WORKDIR (\S+)/m.exec(readFileSync('Dockerfile', 'utf8'))![1];

    for (const { volumes, environment } of ['three-skulls', 'server-1', 'server-2'].map((name) => services[name])) {
      expect(volumes.at(-1)).toMatchObject({ ...PACKS_MOUNT, target: posix.resolve(workdir, environment.PACKS_DIR) });
    }
  });

  test('passes on every setting that a container can use', async () => {
    const { environment } = (await servicesOf([]))['three-skulls'];
    const fixed = ['PORT', 'HOST', 'DATA_DIR', 'IN_CONTAINER', 'REDIS_URL', 'CLUSTER_HOST'];
    expect([...Object.keys(environment), ...fixed].sort()).toEqual(SETTING_NAMES.toSorted());
  });
});

test('the hosting guide has a row for every setting', () => {
  const guide = readFileSync('docs/hosting.md', 'utf8');
  expect(SETTING_NAMES.filter((name) => !guide.includes(`| \`${name}\``))).toEqual([]);
});
