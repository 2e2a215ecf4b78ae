import { seenBy } from '@three-skulls/shared/engine/game';
import { decide, type Match } from '@three-skulls/shared/engine/match';
import type { Skullywugs } from '@three-skulls/shared/games/skullywugs/types';
import { writeChanges } from '@three-skulls/shared/protocol/flat-view';
import type { Briefing, NextStep, WirePrompt, WireStep } from '@three-skulls/shared/protocol/messages';
import { ShorthandReader } from '@three-skulls/shared/protocol/shorthand';
import { plainRoom } from '../support/bare-socket';
import { answer, join, until } from '../support/clients';
import { caughtUp, GAMES, midMatch } from '../support/company';
import { startNetwork } from '../support/network';
import { serverForTests } from '../support/server';
import { prepareTable, storedDecisions } from '../support/tables';

const STEPS = 8;

const server = serverForTests({ LOG_LEVEL: 'debug' });

/** How a view first travels, and with `before`, how any view of its shape begins once it has been split. */
function wireFormOf(view: unknown, before?: object) {
  const flat = new Map<string, string>();
  writeChanges(flat, before, view);
  return flat.get('')!;
}

/** Each step that a socket was sent, in either version of the protocol, as `[[step, events], prompt]`. */
function stepsIn(messages: [string | number, unknown][]) {
  const { expand } = new ShorthandReader();
  const read = ([step, events]: WireStep) => [step, events.map(expand)];
  const readPrompt = (prompt: WirePrompt | null) => prompt && [prompt[0], prompt[1].map(expand)];
  const briefing = messages.find(([type]) => type === 'match')![1] as Briefing;
  // The briefing spells out the first forms.
  briefing.recent.forEach(read);
  let [step, prompt] = [briefing.step, readPrompt(briefing.prompt)];
  return messages.flatMap(([type, message]) => {
    if (type === 's') return [[read(message[0]), readPrompt(message[1])]];
    if (type !== 'n') return [];
    const [events, actions] = message as NextStep;
    const happened = read([++step, events]);
    if (actions !== true) prompt = readPrompt(actions ? [step, actions] : null);
    return [[happened, prompt]];
  });
}

describe.each(GAMES)('%s', (game) => {
  test("a spectator's network traffic holds no private view, seed or token, and nor does the log", async () => {
    const [annsNetwork, viewersNetwork] = await Promise.all([startNetwork(server), startNetwork(server)]);
    const { code, tokens, match, matchId } = await prepareTable(server, { game, players: ['Ann', 'Bo', 'Cy'] });
    const viewer = await join(viewersNetwork, code, { name: 'Di', watch: true });
    const players = await Promise.all(tokens.map((token, seat) => join(seat ? server : annsNetwork, code, { token })));
    const privateViews = players.map(({ view }) => wireFormOf(view!.own));
    const splitView = wireFormOf(players[0].view!.own, {});

    while (viewer.step < STEPS) {
      await answer(players.find((player) => player.prompt)!);
      await Promise.all([...players, viewer].map(caughtUp));
    }
    for (const path of [`tables/${code}`, 'tables', `matches/${matchId}`, `tables/${code}/history`]) {
      await (await fetch(`${viewersNetwork.url}api/${path}`)).text();
    }

    const [toAnn, toViewer] = [annsNetwork.received(), viewersNetwork.received()];
    expect(privateViews.map((view) => toAnn.includes(view))).toEqual([true, false, false]);
    expect(toAnn.toString('latin1').split(splitView).length - 1).toBeLessThanOrEqual(1);
    expect([...privateViews, splitView].filter((view) => toViewer.includes(view))).toEqual([]);
    expect([match.seed, ...tokens].filter((secret) => toViewer.includes(secret))).toEqual([]);
    expect([match.seed, ...tokens.slice(1), viewer.token].filter((secret) => toAnn.includes(secret))).toEqual([]);
    expect([match.seed, ...tokens, viewer.token].filter((secret) => server.log().includes(secret))).toEqual([]);
  });

  test.each([
    { protocol: undefined, stepMessage: 's' },
    { protocol: 2, stepMessage: 'n' },
  ])(
    "a rival is sent no other seat's view or prompt, and only redacted events, in $stepMessage",
    async ({ protocol, stepMessage }) => {
      const table = await prepareTable(server, { game, players: ['Ann', { bot: 'normal' }, { bot: 'normal' }] });
      const { room, messages, ask } = await plainRoom(server, table.code, { token: table.tokens[0] });
      const seatsSeen = new Set<string>();
      room.onStateChange(({ seats }) => seats.forEach(({ own }, seat) => own?.size && seatsSeen.add(seat)));
      await ask({ type: 'hello', protocol });

      let match: Match = table.match;
      const expected = [];
      while (match.step < STEPS) {
        const prompt = match.prompts[0];
        if (prompt)
          await ask({ type: 'act', prompt: `${table.matchId}:0:${prompt.openedAt}`, action: prompt.actions[0] });
        const { seat, action } = await until(async () => (await storedDecisions(server, table.matchId))[match.step]);
        match = (decide(match, seat, action) as { match: Match }).match;
        const asked = match.prompts[0];
        expected.push([[match.step, seenBy(match.rules, match.events, 0)], asked && [asked.openedAt, asked.actions]]);
      }

      await until(() => stepsIn(messages).length >= STEPS);
      expect(stepsIn(messages).slice(0, STEPS)).toEqual(expected);
      expect([...seatsSeen]).toEqual(['0']);
      expect(messages.filter(([type]) => type === stepMessage)).toHaveLength(stepsIn(messages).length);
    },
  );
});

test('a window looks the same, and lasts its minimum, whether or not the defender holds the card', async () => {
  async function watchWindow(holdsCard: boolean) {
    const isMoment = ({ state, rules }: Match<Skullywugs>) =>
      state.phase.kind === 'ghost-ship' &&
      state.phase.defender === 1 &&
      rules.actions(state, 1).length > 1 === holdsCard;
    const before = Date.now();
    const { ann, bo } = await midMatch(server, 'skullywugs', {
      until: isMoment as never,
      settings: { pace: 'normal' },
    });
    const { step } = ann;
    const { asked, countdown } = ann.table.seats[1];
    await Promise.all([bo.act(bo.prompt!.id, { type: 'pass' }), until(() => ann.step > step)]);
    const [passed] = ann.recent.find((happening) => happening.step === step + 1)!.events;
    return { asked, seconds: countdown!.seconds, passed, heldBack: Date.now() - before >= 3000 };
  }

  const [empty, holding] = await Promise.all([watchWindow(false), watchWindow(true)]);
  expect(empty).toEqual({
    asked: true,
    seconds: 15,
    passed: { type: 'passed', seat: 1, window: 'ghost-ship' },
    heldBack: true,
  });
  expect(holding).toEqual(empty);
});

test('a refused move sends nothing to anyone else', async () => {
  const { ann, bo } = await midMatch(server, GAMES[0]);
  await caughtUp(bo);
  let changes = 0;
  bo.on('change', () => changes++);
  await ann.act(bo.prompt!.id, bo.prompt!.actions[0]).catch(() => {});
  await caughtUp(bo);
  expect(changes).toBe(0);
});
