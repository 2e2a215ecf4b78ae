import { MAX_ACTIONS, seenBy, viewOf, type GameTypes } from '../game';
import { sameJson } from '../json';
import { range } from '../lists';
import { decide, resumeMatch, undoOf } from '../match';
import { fastRandom, pick } from '../random';
import { seededRandom } from '../seed';
import { findUnplain, frozen, throughJson } from './plain-data';
import { expectSame, samplesOf, type Playthrough } from './playthrough';
import type { Subject } from './subject';

const NONSENSE = [null, undefined, 7, 'pass', [], {}, { type: 'win' }];
const RESUMPTIONS = 12;

export function checkEnding<Types extends GameTypes>(
  { rules }: Subject<Types>,
  { moments, seats }: Playthrough<Types>,
): void {
  const { result, prompts, state } = moments[moments.length - 1];
  if (result === null) throw new Error(`The match had not ended after ${moments.length - 1} steps.`);
  expect(prompts).toEqual(range(seats).map(() => null));
  expect(result.places).toHaveLength(seats);
  expect(result.scores ?? result.places).toHaveLength(seats);
  expect(result.winners.filter((seat) => result.places[seat] !== 1)).toEqual([]);
  if (rules.endings) expect(rules.endings.names).toContain(rules.endings.nameOf(state));
}

export function checkConservation<Types extends GameTypes>(
  { spec, options }: Subject<Types>,
  { moments }: Playthrough<Types>,
): void {
  const atStart = spec.census(moments[0].state, options);
  for (const { state, step } of moments) expectSame('the census holds', step, spec.census(state, options), atStart);
}

export function checkListedActions<Types extends GameTypes>(subject: Subject<Types>, play: Playthrough<Types>): void {
  const { rules, spec, options } = subject;
  for (const { match, seat } of samplesOf(subject, play)) {
    const actions = rules.actions(match.state, seat);
    const census = spec.census(match.state, options);
    const distinct = new Set(actions.map((action) => JSON.stringify(action)));
    expectSame('no action is listed twice', match.step, distinct.size, actions.length);
    expectSame('the list is short enough', match.step, actions.length <= MAX_ACTIONS, true);
    for (const action of actions) {
      const { state } = rules.apply(match.state, seat, action, fastRandom(match.step));
      expectSame(`the census holds after ${JSON.stringify(action)}`, match.step, spec.census(state, options), census);
    }
    const interrupt = rules.interrupt(match.state, seat);
    if (interrupt) expect(actions).toContainEqual(interrupt.pass);
  }
}

export function checkRefusals<Types extends GameTypes>(subject: Subject<Types>, play: Playthrough<Types>): void {
  const random = fastRandom(play.seats);
  for (const { match, seat, action } of samplesOf(subject, play)) {
    const fromOtherMoments = range(4).map(() => pick(play.decisions, random).action);
    const embellished = { ...Object(action), andAlso: true };
    const undo = undoOf(match, seat);
    const legal = [...(match.prompts[seat]?.actions ?? []), ...(undo === null ? [] : [undo])];
    const unlisted = [...NONSENSE, ...fromOtherMoments, embellished].filter(
      (answer) => !legal.some((allowed) => sameJson(allowed, answer)),
    );
    for (const answer of unlisted) {
      expectSame('it is refused', match.step, decide(match, seat, answer), { ok: false, code: 'illegal-action' });
    }
    for (const idle of [-1, ...range(play.seats + 1)].filter((other) => !match.prompts[other])) {
      expectSame('it is refused', match.step, decide(match, idle, action), { ok: false, code: 'not-your-turn' });
    }
  }
}

export function checkPlainData<Types extends GameTypes>({ rules }: Subject<Types>, play: Playthrough<Types>): void {
  for (const { state, step, events, prompts, result, seed } of play.moments) {
    const viewer = step % play.seats;
    const sent = { view: viewOf(rules, state, viewer), seen: seenBy(rules, events, viewer), prompts, result };
    const measures = { progress: rules.progress(state), seconds: rules.secondsToWatch(events, state) };
    expectSame('all is plain data', step, findUnplain({ state, events, sent, measures }), null);

    const next = play.decisions[step];
    if (!next) continue;
    const after = rules.apply(throughJson(state), next.seat, throughJson(next.action), seededRandom(seed, step + 1));
    expectSame('a copy plays on the same', step, after.state, play.moments[step + 1].state);
  }
}

export function checkResumption<Types extends GameTypes>({ rules }: Subject<Types>, play: Playthrough<Types>): void {
  const random = fastRandom(play.seats);
  const withOldPrompts = play.moments.filter(({ prompts, step }) =>
    prompts.some((open) => open && open.openedAt < step),
  );
  const chosen = range(RESUMPTIONS).map((index) =>
    pick(index % 2 === 0 && withOldPrompts.length > 0 ? withOldPrompts : play.moments, random),
  );
  for (const { rules: _, ...live } of [play.moments[0], ...chosen, play.moments[play.decisions.length]]) {
    const stored = throughJson(play.decisions.slice(0, live.step));
    const { rules: __, ...resumed } = resumeMatch(rules, play.seats, live.seed, stored);
    expectSame('the resumed match is the live one', live.step, resumed, live);
  }
}

export function checkImagination<Types extends GameTypes>(subject: Subject<Types>, play: Playthrough<Types>): void {
  const { rules, spec, options } = subject;
  const random = fastRandom(play.seats);
  for (const { match, seat } of samplesOf(subject, play)) {
    const { state, step } = match;
    for (const viewer of [seat, pick([null, ...range(play.seats)], random)]) {
      const view = frozen(viewOf(rules, state, viewer));
      const imagined = rules.imagine(view, random);
      expectSame('the view is the same', step, viewOf(rules, imagined, viewer), view);
      expectSame('the census holds', step, spec.census(imagined, options), spec.census(state, options));
      if (viewer === null) continue;
      expectSame('the actions are the same', step, rules.actions(imagined, viewer), rules.actions(state, viewer));
    }
  }
}
