import { viewOf } from '@three-skulls/shared/engine/game';
import { decide, startMatch } from '@three-skulls/shared/engine/match';
import { chance, fastRandom, pick } from '@three-skulls/shared/engine/random';
import { seededRandom, seedFromText } from '@three-skulls/shared/engine/seed';
import { skullTales } from '@three-skulls/shared/games/skull-tales/game';
import { copyOf, fieldOf, startPlay } from '@three-skulls/shared/games/skull-tales/rules/field';
import { answer } from '@three-skulls/shared/games/skull-tales/rules/questions';
import type { Battle } from '@three-skulls/shared/games/skull-tales/state';
import { afterEvent } from './staging';

const MATCHES = [
  { scenario: 1, seats: 2 },
  { scenario: 2, seats: 3 },
  { scenario: 3, seats: 4 },
];

/** Each step of a whole fight: what the scene shows after each event, what the rules then held, and the view after. */
function* stagedSteps(version: number, { scenario, seats }: (typeof MATCHES)[number]) {
  const options = skullTales.versions[version - 1].options.parse({ scenario });
  const rules = skullTales.rules(version, options);
  const [bots, random] = [skullTales.bots(rules, options), fastRandom(scenario)];
  let match = startMatch(rules, seats, seedFromText('staging'));
  while (!match.result) {
    const seat = match.prompts.findIndex(Boolean);
    const question = { view: viewOf(rules, match.state, seat), actions: match.prompts[seat]!.actions };
    const action = chance(0.1, random) ? pick(question.actions, random) : bots.normal(question, random);
    const verdict = decide(match, seat, action);
    if (!verdict.ok) throw new Error(verdict.code);
    match = verdict.match;
    let shown = question.view.shared;
    if (shown.scenario === null) continue;

    const held: Battle[] = [];
    const dice = seededRandom(match.seed, match.step);
    answer(
      startPlay(fieldOf(options.pack, shown), dice, (_event, battle) => held.push(copyOf(battle))),
      seat,
      action,
    );
    const final = rules.sharedView(match.state);
    yield {
      step: match.step,
      held,
      final,
      staged: match.events.map((event) => (shown = afterEvent(shown, event, final))),
    };
  }
}

const sceneOf = ({ phase: _phase, volley: _volley, ...scene }: Battle) => scene;

/** Every figure and count that the map and the panels draw, by name. Of a figure that is down, only its square is. */
function drawn({ round, loot, gangs, figures }: Battle, everything = false) {
  const values: Record<string, unknown> = { round, loot };
  const parts = [
    ...gangs,
    ...figures.map(({ status, square, wounds, guard, gear, goals, used, asleep }) =>
      everything || status === 'standing' ? { status, square, wounds, guard, gear, goals, used, asleep } : { square },
    ),
  ];
  parts.forEach((part, index) => Object.entries(part).forEach(([key, value]) => (values[`${index} ${key}`] = value)));
  return values;
}

test.each(MATCHES)(
  'Scenario $scenario: the scene is right after every event, and ends each step as the view',
  (match) => {
    let events = 0;
    for (const { staged, held, final } of stagedSteps(skullTales.rulesVersion, match)) {
      expect(JSON.stringify(staged.map(sceneOf))).toBe(JSON.stringify(held.map(sceneOf)));
      // Once the last Enemy has acted, no event says that nobody's turn it is.
      const last = staged.at(-1);
      if (last) expect(sceneOf({ ...last, turn: final.turn && last.turn })).toEqual(sceneOf(final));
      events += staged.length;
    }
    expect(events).toBeGreaterThan(100);
  },
);

test.each(MATCHES)("Scenario $scenario, version 1: every value is true just then, or at the step's end", (match) => {
  let events = 0;
  for (const { step, staged, held, final } of stagedSteps(1, match)) {
    const atEnd = drawn(final, true);
    const wrong = staged.flatMap((battle, index) => {
      const truths = [drawn(held[index], true), atEnd];
      return Object.entries(drawn(battle)).filter(([name, value]) =>
        truths.every((truth) => JSON.stringify(truth[name]) !== JSON.stringify(value)),
      );
    });
    expect({ step, wrong }).toEqual({ step, wrong: [] });
    if (staged.length > 0) expect(drawn(staged.at(-1)!)).toEqual(drawn(final));
    events += staged.length;
  }
  expect(events).toBeGreaterThan(100);
});
