import { chooseAction } from '../bots';
import { seenBy, viewOf, type GameTypes, type Rules, type Step, type Viewer } from '../game';
import { sameJson } from '../json';
import { range } from '../lists';
import { fastRandom, pick } from '../random';
import { judge } from '../review';
import { seededRandom } from '../seed';
import { frozen } from './plain-data';
import { expectSame, questionFor, samplesOf, type Playthrough } from './playthrough';
import type { Subject } from './subject';

const OTHER_DEALS = 20;

/** Compared as text, since even the order of an object's keys can tell a secret. */
function expectNoLeak(what: string, step: number, viewer: Viewer, one: unknown, other: unknown): void {
  const [oneText, otherText] = [JSON.stringify(one), JSON.stringify(other)];
  if (oneText === otherText) return;
  const who = viewer === null ? 'a spectator' : `seat ${viewer}`;
  throw new Error(`Step ${step}: a secret leaks to ${who} through ${what}.\n${oneText}\n${otherText}`);
}

/** All that reaches a viewer about one state, including who is being waited for, and for how long. */
function knowledge<Types extends GameTypes>(rules: Rules<Types>, state: Types['state'], viewer: Viewer, seats: number) {
  return {
    view: viewOf(rules, state, viewer),
    actions: viewer === null ? [] : rules.actions(state, viewer),
    undo: viewer === null ? null : rules.undo?.(state, viewer),
    asked: range(seats).map((seat) => rules.actions(state, seat).length > 0),
    windows: range(seats).map((seat) => rules.interrupt(state, seat)),
    progress: rules.progress(state),
  };
}

function sight<Types extends GameTypes>(rules: Rules<Types>, { events, state }: Step<Types>, viewer: Viewer) {
  return { events: seenBy(rules, events, viewer), seconds: rules.secondsToWatch(events, state) };
}

function discloses<Types extends GameTypes>({ spec }: Subject<Types>, steps: Step<Types>[], viewer: Viewer): boolean {
  return steps.some(({ events }) => events.some((event) => spec.disclosed?.(event, viewer)));
}

export function checkHiddenState<Types extends GameTypes>(subject: Subject<Types>, play: Playthrough<Types>): void {
  const { rules, spec, options } = subject;
  const random = fastRandom(play.seats);
  let changes = 0;
  for (const { match, seat, action } of samplesOf(subject, play)) {
    const { state, step, seed } = match;
    for (const viewer of new Set([null, seat, random.below(play.seats)])) {
      const scrambled = frozen(spec.scramble(state, viewer, random, options));
      if (!sameJson(state, scrambled)) changes++;
      const [known, knownOtherwise] = [state, scrambled].map((from) => knowledge(rules, from, viewer, play.seats));
      expectNoLeak('the view', step, viewer, known, knownOtherwise);

      if (viewer === seat || !rules.actions(scrambled, seat).some((listed) => sameJson(listed, action))) continue;
      const steps = [state, scrambled].map((from) => rules.apply(from, seat, action, seededRandom(seed, step + 1)));
      if (discloses(subject, steps, viewer)) continue;
      expectNoLeak('the events', step, viewer, sight(rules, steps[0], viewer), sight(rules, steps[1], viewer));
    }
  }
  if (changes === 0) throw new Error('Scrambling never changed anything, so nothing was tested.');
}

/** Two deals that look alike from outside must also be told alike. */
export function checkHiddenDeal<Types extends GameTypes>(subject: Subject<Types>, play: Playthrough<Types>): void {
  const { rules } = subject;
  const [dealt] = play.moments;
  for (const seed of range(OTHER_DEALS)) {
    const other = rules.setup(play.seats, fastRandom(seed));
    if (!sameJson(rules.sharedView(dealt.state), rules.sharedView(other.state))) continue;
    if (discloses(subject, [dealt, other], null)) continue;
    expectNoLeak('the deal', 0, null, sight(rules, dealt, null), sight(rules, other, null));
  }
}

export function checkSecretChoices<Types extends GameTypes>(subject: Subject<Types>, play: Playthrough<Types>): void {
  const { rules, spec } = subject;
  const random = fastRandom(play.seats);
  for (const { match, seat, action } of samplesOf(subject, play)) {
    const { state, step, seed } = match;
    if (!spec.isSecretChoice?.(state, seat, action)) continue;
    const secretChoices = rules.actions(state, seat).filter((listed) => spec.isSecretChoice?.(state, seat, listed));
    const steps = [action, pick(secretChoices, random)].map((choice) =>
      rules.apply(state, seat, choice, seededRandom(seed, step + 1)),
    );
    for (const viewer of [null, ...range(play.seats)]) {
      if (viewer === seat || discloses(subject, steps, viewer)) continue;
      const [one, other] = steps.map((after) => [
        sight(rules, after, viewer),
        knowledge(rules, after.state, viewer, play.seats),
      ]);
      expectNoLeak('a secret choice', step, viewer, one, other);
    }
  }
}

/** Each bot makes a listed choice, and the same one whatever is hidden from it. */
export function checkBots<Types extends GameTypes>(
  subject: Subject<Types>,
  play: Playthrough<Types>,
  hardSamples: number,
): void {
  const { rules, bots, spec, options } = subject;
  const random = fastRandom(play.seats);
  const samples = samplesOf(subject, play).filter(({ match, seat }) => rules.actions(match.state, seat).length > 1);
  const forHard = range(hardSamples).map(() => pick(samples, random));

  for (const sample of samples) {
    const { seat, match } = sample;
    const states = [match.state, spec.scramble(match.state, seat, random, options)];
    const questions = states.map((state) => frozen(questionFor(rules, state, seat)));
    for (const level of ['easy', 'normal', 'thrifty', 'hard'] as const) {
      if (level === 'hard' && !forHard.includes(sample)) continue;
      const [choice, choiceOtherwise] = questions.map((question) => {
        const whims = fastRandom(match.step);
        return level === 'thrifty' ? bots.thrifty(question, whims) : chooseAction(bots, level, question, whims);
      });
      const isListed = questions[0].actions.some((listed) => sameJson(listed, choice));
      expectSame(`${level} makes a listed choice`, match.step, isListed, true);
      expectNoLeak(`the ${level} bot`, match.step, seat, choice, choiceOtherwise);
    }
    if (sample !== forHard[0]) continue;
    const [verdict, verdictOtherwise] = questions.map((question) => judge(bots, question, question.actions.at(-1), 0));
    expectNoLeak('the review', match.step, seat, verdict, verdictOtherwise);
  }
}

/** The same game, with a secret added to the public view or to the events of every step. */
export function withLeak<Types extends GameTypes>(subject: Subject<Types>, where: 'view' | 'events'): Subject<Types> {
  const { rules, spec } = subject;
  const leaks = new WeakMap<object, unknown>();
  const leaky: Partial<Rules<Types>> =
    where === 'view'
      ? { sharedView: (state) => [rules.sharedView(state), spec.plantLeak(state)] }
      : {
          apply(state, seat, action, random) {
            const step = rules.apply(state, seat, action, random);
            for (const event of step.events) leaks.set(event as object, spec.plantLeak(state));
            return step;
          },
          redact: (event, viewer) => [rules.redact(event, viewer), leaks.get(event as object)],
        };
  return { ...subject, rules: { ...rules, ...leaky } };
}
