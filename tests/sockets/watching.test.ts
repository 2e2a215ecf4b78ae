import { answer, join, playToEnd, until } from '../support/clients';
import { caughtUp, midMatch } from '../support/company';
import { startNetwork } from '../support/network';
import { serverForTests } from '../support/server';

const SPECTATORS = 200;

const server = serverForTests();

test('players and 200 spectators finish a match while one spectator has stopped reading', async () => {
  const { ann, bo, code } = await midMatch(server, 'skull-king', { until: ({ step }) => step === 100 });
  const network = await startNetwork(server);
  const stalled = await join(network, code, { name: 'Stalled', watch: true });
  const crowd = await Promise.all(
    Array.from({ length: SPECTATORS - 1 }, (_, index) => join(server, code, { name: `Fan ${index}`, watch: true })),
  );
  await caughtUp(ann);
  expect(ann.table.people.filter((person) => !person.seated)).toHaveLength(SPECTATORS);

  network.stall();
  await answer(ann.prompt ? ann : bo);
  await playToEnd(ann, bo, ...crowd);
  for (const fan of crowd) expect(fan.view!.shared).toEqual(ann.view!.shared);

  network.cut();
  network.restore();
  await until(() => stalled.result);
  expect(stalled.view!.shared).toEqual(ann.view!.shared);
});
