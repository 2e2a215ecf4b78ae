import { readdirSync, readFileSync } from 'node:fs';
import { Protocol } from '@colyseus/core';
import { commandSchema } from '@three-skulls/shared/protocol/commands';
import { REFUSALS } from '@three-skulls/shared/protocol/errors';
import { DISMISSED } from '@three-skulls/shared/protocol/messages';
import fc from 'fast-check';
import { bareSocket, plainRoom } from '../support/bare-socket';
import { answer } from '../support/clients';
import { caughtUp, GAMES, midMatch, placeOf } from '../support/company';
import { serverForTests } from '../support/server';
import { storedDecisions } from '../support/tables';

const SEED = 20_261_225;
const CLEAR_REFUSALS = Object.keys(REFUSALS).filter((code) => code !== 'server-fault' && code !== 'store-unavailable');
/** What any spectator may do. None of it touches the match. */
const HARMLESS = [
  'hello',
  'say',
  'emote',
  'ask-for-seat',
  'leave',
  'here',
  'claim',
  'edit-person',
  'link-device',
  'list-people',
  'recap',
  'set-hidden',
  'set-notifications',
  'set-standing-answers',
];

/** Read from the source, so that a new route is tested too. */
const ROUTES = readdirSync('server/src/http')
  .filter((file) => /(?<!\.test)\.ts$/.test(file))
  .flatMap((file) => [
    ...readFileSync(`server/src/http/${file}`, 'utf8').matchAll(/\.(get|post|delete)\(\s*'\/([^']*)'/g),
  ])
  .map(([, method, path]) => ({ method: method.toUpperCase(), path }));

const server = serverForTests();

const awkward = fc.constantFrom(
  '__proto__',
  'constructor',
  '',
  '\u0000',
  '\ud800',
  '%',
  '../..',
  -1,
  0,
  1,
  1e308,
  2 ** 53,
  true,
);
const junk = fc.oneof(awkward, fc.jsonValue({ maxDepth: 3 }), fc.string({ unit: 'binary' }));

/** Every command, with its own fields present or missing, and filled with junk or with ids that are real. */
function commands(realIds: string[]) {
  const value = fc.oneof(junk, fc.constantFrom(...realIds), fc.boolean());
  return commandSchema.options.map(({ shape: { type, ...fields } }) =>
    fc.record(
      { type: fc.constant(type.value), ...Object.fromEntries(Object.keys(fields).map((field) => [field, value])) },
      { requiredKeys: ['type'] },
    ),
  );
}

/** Runs some abuse beside a match, and checks that the match is as it was and can go on. */
async function besideMatch(game: string, abuse: (table: Awaited<ReturnType<typeof midMatch>>) => Promise<void>) {
  const table = await midMatch(server, game);
  const { ann, bo, matchId, decisions } = table;
  const before = [ann, bo].map(placeOf);
  const { pid } = server.child;

  await abuse(table);

  await Promise.all([ann, bo].map(caughtUp));
  expect([ann, bo].map(placeOf)).toEqual(before);
  expect(await storedDecisions(server, matchId)).toEqual(decisions);
  expect([server.child.pid, server.child.exitCode]).toEqual([pid, null]);
  expect(server.log().match(/"level":"(error|fatal)".*/)?.[0]).toBeUndefined();
  await answer(bo);
}

test.each(GAMES)('junk sent to every command changes no match of %s', (game) =>
  besideMatch(game, async ({ code, ann, bo, matchId }) => {
    const { ask } = await plainRoom(server, code, { name: 'Cy', watch: true });
    const everyCommand = commands([ann.personId, bo.personId, bo.prompt!.id, matchId, game]);
    for (const command of fc.sample(fc.oneof(...everyCommand), { seed: SEED, numRuns: 20 })) {
      if (command.type !== 'hello') expect(CLEAR_REFUSALS).toContain(await ask(command));
    }

    await ask({ type: 'hello' });
    for (const arbitrary of [junk, ...everyCommand]) {
      const isRefused = async (command) => {
        const outcome = await ask(command);
        expect(HARMLESS.includes(command?.type) ? [...CLEAR_REFUSALS, 'accepted'] : CLEAR_REFUSALS).toContain(outcome);
      };
      await fc.assert(fc.asyncProperty(arbitrary, isRefused), { seed: SEED, numRuns: 15 });
    }
  }),
);

test.each(GAMES)("junk from the host's own socket, as options, settings or answers, changes no match of %s", (game) =>
  besideMatch(game, async ({ bo }) => {
    const host = await midMatch(server, game, { until: ({ result }) => result !== null });
    const { ask } = await plainRoom(server, host.code, { token: host.tokens[0] });
    const fields = [...Object.keys(bo.table.plan.options as object), ...Object.keys(bo.table.settings)];
    const nearMiss = fc.dictionary(fc.constantFrom(...fields), junk, { maxKeys: 2 });
    await ask({ type: 'hello' });

    const isHandled = async (data: unknown) => {
      expect(['accepted', 'bad-options']).toContain(await ask({ type: 'choose', options: data }));
      expect(['accepted', 'bad-request']).toContain(await ask({ type: 'configure', settings: data }));
      await expect(bo.act(bo.prompt!.id, data)).rejects.toMatchObject({ code: 'illegal-action' });
    };
    await fc.assert(fc.asyncProperty(fc.oneof(junk, nearMiss), isHandled), { seed: SEED, numRuns: 60 });
  }),
);

test('bytes that are no message at all close their own socket, and stop nothing', () =>
  besideMatch(GAMES[0], async ({ code }) => {
    const kinds = Object.values(Protocol).filter((kind) => typeof kind === 'number');
    const headers = [[], ...kinds.map((kind) => [kind]), [Protocol.ROOM_REQUEST, 1, 0xa2, ...Buffer.from('do')]];
    const tails = [
      ...fc.sample(fc.uint8Array({ minLength: 8 }), { seed: SEED, numRuns: 3 }),
      Array(100_000).fill(0x91),
    ];
    for (const header of headers) {
      for (const tail of tails) {
        const { socket, closed } = await bareSocket(server, code, { name: 'Cy', watch: true });
        socket.send(Uint8Array.from([...header, ...tail]));
        expect(await closed).toBe(DISMISSED);
      }
    }
  }));

test('junk sent to every route gets a clear answer', () =>
  besideMatch(GAMES[0], async ({ code, matchId }) => {
    const fields = [
      'name',
      'game',
      'options',
      'watch',
      'token',
      'resume',
      'clock',
      'players',
      'rounds',
      'totals',
      'id',
    ];
    const part = fc.oneof(fc.constantFrom(code, matchId, ...GAMES, '%', '%00', '__proto__'), fc.webSegment());
    const data = fc.dictionary(fc.constantFrom(...fields), fc.oneof(junk, fc.constantFrom('Cy', ...GAMES)));
    const body = fc.oneof(
      data.map((value) => JSON.stringify(value)),
      junk.map(String),
    );
    const query = fc
      .dictionary(fc.constantFrom('game', 'before', 'limit', 'page'), part)
      .map((fields) => new URLSearchParams(fields));

    expect(ROUTES).toContainEqual({ method: 'POST', path: 'api/tables/:code/join' });
    for (const route of [...ROUTES, { method: 'POST', path: 'matchmake/create/table' }]) {
      const method = fc.oneof({ arbitrary: fc.constant(route.method), weight: 4 }, fc.constantFrom('PUT', 'POST'));
      const isAnswered = async (
        method: string,
        typedCode: string,
        other: string,
        search: URLSearchParams,
        text: string,
      ) => {
        const path = route.path.replace(':code', () => typedCode).replace(/:\w+/g, () => other);
        const request = {
          method,
          headers: { 'content-type': 'application/json' },
          body: method === 'GET' ? null : text,
        };
        const response = await fetch(`${server.url}${path}?${search}`, request);
        const answered = await response.text();
        expect(response.status).toBeLessThan(500);
        if (!response.ok) expect(CLEAR_REFUSALS).toContain(JSON.parse(answered).code);
      };
      const property = fc.asyncProperty(method, fc.oneof(fc.constant(code), part), part, query, body, isAnswered);
      await fc.assert(property, { seed: SEED, numRuns: 25 });
    }
  }));
