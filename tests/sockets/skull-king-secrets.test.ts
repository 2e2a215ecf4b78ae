import { viewOf } from '@three-skulls/shared/engine/game';
import { decide, type Match } from '@three-skulls/shared/engine/match';
import { normal } from '@three-skulls/shared/games/skull-king/bots/normal';
import { EVERY_OPTION } from '@three-skulls/shared/games/skull-king/testing/position';
import type { Action, SkullKingTypes, State } from '@three-skulls/shared/games/skull-king/types';
import { Protocol } from 'colyseus.js';
import { join } from '../support/clients';
import { caughtUp } from '../support/company';
import { startNetwork } from '../support/network';
import { serverForTests } from '../support/server';
import { prepareTable, type Scene } from '../support/tables';

const server = serverForTests();

/** The cards of which the deck has one each, and whose names mean nothing else on the wire. */
const CARD_NAME = /(?:green|yellow|purple|black)-(?:1[0-4]|[1-9])|pirate-(?:rosie|bendt|rascal|juanita|harry)/g;
const BINARY_FRAME = 0x82;

/** Every player and one spectator, each through a network that records what it delivers. */
async function tappedTable(scene: Omit<Scene<SkullKingTypes>, 'game'>) {
  const { code, tokens, match } = await prepareTable<SkullKingTypes>(server, { game: 'skull-king', ...scene });
  const people = [];
  for (const request of [...tokens.map((token) => ({ token })), { name: 'Onlooker', watch: true }]) {
    const network = await startNetwork(server);
    const connection = await join(network, code, request);
    let read = 0;
    /** All that has been sent to this person since the last call. */
    const overhear = async () => {
      await caughtUp(connection);
      const bytes = network.received().subarray(read);
      read += bytes.length;
      return bytes;
    };
    people.push({ connection, overhear });
  }
  return { match, people };
}

/** What someone at a real table would have seen, worked out from the state and not from a view. */
function cardsKnownTo(seat: number | null, { table, secrets }: State): string[] {
  const faceUp = [...table.tricks, table.closingTrick].flatMap((trick) => trick?.cards ?? []);
  if (seat === null) return faceUp;
  const { hand, discarded, peeked } = secrets[seat];
  return [...faceUp, ...hand, ...discarded, ...(peeked ?? [])];
}

function nextMove(match: Match<SkullKingTypes>) {
  const seat = match.prompts.findIndex(Boolean);
  const action = normal({ view: viewOf(match.rules, match.state, seat), actions: match.prompts[seat]!.actions });
  const verdict = decide(match, seat, action);
  if (!verdict.ok) throw new Error(verdict.code);
  return { seat, action, next: verdict.match };
}

test.each([
  { name: 'the standard edition', options: { loot: true }, players: ['Ann', 'Bo'], secretEvents: [] },
  {
    name: 'every option',
    options: { ...EVERY_OPTION, schedule: 'six-to-ten' },
    players: ['Ann', 'Bo', 'Cy'],
    secretEvents: ['drew', 'discarded', 'peeked'],
  },
  {
    name: 'Graybeard',
    options: { ...EVERY_OPTION, schedule: 'five-of-five' },
    players: ['Ann', 'Bo'],
    secretEvents: [],
  },
])('with $name, no frame names a card in another hand or one that was not dealt', async (scene) => {
  const table = await tappedTable({ ...scene, seed: 'secrets' });
  const happened = new Set<string>();
  let [before, match] = [table.match, table.match];

  for (;;) {
    for (const { connection, overhear } of table.people) {
      const { seat } = connection;
      const named: string[] = (await overhear()).toString('latin1').match(CARD_NAME) ?? [];
      const known = [...cardsKnownTo(seat, before.state), ...cardsKnownTo(seat, match.state)];
      const leaked = named.filter((card) => !known.includes(card));
      expect({ step: match.step, seat, leaked }).toEqual({ step: match.step, seat, leaked: [] });

      // The tap would be worthless if it could not read cards, so it must have heard each hand reach its owner.
      if (seat !== null && match.events.some(({ type }) => type === 'dealt')) {
        expect(named).toEqual(expect.arrayContaining(match.state.secrets[seat].hand.join().match(CARD_NAME) ?? []));
      }
    }
    if (match.result) break;

    const { seat, action, next } = nextMove(match);
    const { connection } = table.people[seat];
    await connection.act(connection.prompt!.id, action);
    [before, match] = [match, next];
    for (const { type } of match.events) happened.add(type);
  }

  expect(table.people.map(({ connection }) => connection.result)).toEqual(table.people.map(() => match.result));
  expect([...happened]).toEqual(expect.arrayContaining(scene.secretEvents));
});

/** The messages in a stretch of a socket's bytes, without the pings, which come when they will. */
function messagesIn(bytes: Buffer): string[] {
  if (bytes.length === 0) return [];
  const [start, length] = bytes[1] < 126 ? [2, bytes[1]] : [4, bytes.readUInt16BE(2)];
  const isMessage = bytes[0] === BINARY_FRAME && bytes[start] !== Protocol.PING;
  const message = bytes.toString('latin1', start, start + length);
  return [...(isMessage ? [message] : []), ...messagesIn(bytes.subarray(start + length))];
}

test('until the last bid is in, rivals and spectators are sent the same bytes whatever was bid', async () => {
  async function heardAfter(bid: Action) {
    const options = { ...EVERY_OPTION, schedule: 'ten-of-ten' };
    const { people } = await tappedTable({ options, players: ['Ann', 'Bo', 'Cy'] });
    const [ann, bo, cy] = people.map(({ connection }) => connection);
    const hearAll = () => Promise.all(people.map(({ overhear }) => overhear()));
    const hearOthers = async () => (await hearAll()).slice(1).map(messagesIn);

    await hearAll();
    await ann.act(ann.prompt!.id, bid);
    await bo.act(bo.prompt!.id, { type: 'bid', bid: 2 });
    const sealed = await hearOthers();
    await cy.act(cy.prompt!.id, { type: 'bid', bid: 3 });
    return { sealed, revealed: await hearOthers() };
  }

  const low = await heardAfter({ type: 'bid', bid: 0 });
  const high = await heardAfter({ type: 'bid', bid: 10, cannonball: true });

  expect(high.sealed).toEqual(low.sealed);
  for (const [index, messages] of high.revealed.entries()) expect(messages).not.toEqual(low.revealed[index]);
});
