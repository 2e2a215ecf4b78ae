import { games } from '@three-skulls/shared/games/registry';
import { join, open, playToEnd, until } from '../support/clients';
import { serverForTests } from '../support/server';
import { prepareTable } from '../support/tables';

const server = serverForTests();

describe.each(games.map((game) => game.id))('%s', (game) => {
  test('two people and a bot play to the end while someone watches', async () => {
    const host = await open(server, { game });
    const guest = await join(server, host.code, { name: 'Bo' });
    const viewer = await join(server, host.code, { name: 'Cy', watch: true });
    await host.addBot('easy');
    await host.start();
    await playToEnd(host, guest);
    await until(() => viewer.result);
    expect(viewer.result).toEqual(host.result);
    expect(viewer.view).toEqual({ shared: host.view!.shared, own: null });
  });
  test('prepared', async () => {
    const { code, tokens } = await prepareTable(server, {
      game,
      players: ['Ann', { bot: 'normal' }],
      until: (m) => m.step === 9,
    });
    const ann = await join(server, code, { token: tokens[0] });
    expect(ann.step).toBeGreaterThanOrEqual(9);
    await playToEnd(ann);
  });
});
