import type { Rules } from '../game';
import { describeConformance } from './conformance';
import { fists, FISTS_CONFORMANCE, type Fists } from './fists';
import { playThrough } from './playthrough';
import { checkBots, checkHiddenDeal, checkHiddenState, checkSecretChoices } from './secrecy';
import { checkConservation, checkEnding, checkImagination, checkPlainData, checkResumption } from './soundness';
import type { Subject } from './subject';
import { checkUndo } from './undo';

describeConformance(fists, FISTS_CONFORMANCE);

describe('the suite fails a game that', () => {
  const options = { rounds: 6 };
  const sound = fists.rules(1, options);
  const subject: Subject<Fists> = { rules: sound, bots: fists.bots(sound, options), options, spec: FISTS_CONFORMANCE };
  const withState = (change: (state: Fists['state']) => object): Partial<Rules<Fists>> => ({
    apply(...decision) {
      const { state, events } = sound.apply(...decision);
      return { state: { ...state, ...change(state) }, events };
    },
  });
  let calls = 0;

  const flaws: [string, Partial<Rules<Fists>>, typeof checkEnding<Fists>, RegExp][] = [
    [
      'shows a secret to all',
      { sharedView: (state) => ({ ...sound.sharedView(state), ...state }) },
      checkHiddenState,
      /leaks/,
    ],
    [
      'shows a secret to a rival',
      { ownView: (state, seat) => ({ ...sound.ownView(state, seat), ...state }) },
      checkHiddenState,
      /leaks to seat/,
    ],
    ['tells a secret choice', { redact: (event) => event }, checkSecretChoices, /through a secret choice/],
    [
      'lets a secret set the length of a window',
      { interrupt: (state) => ({ pass: { coins: 0 }, seconds: state.fists[0] ?? 9, concealSeconds: 0 }) },
      checkHiddenState,
      /leaks/,
    ],
    [
      'tells of the deal',
      {
        setup: (seats, random) => ({
          ...sound.setup(seats, random),
          events: [{ type: 'hid', seat: random.below(99), coins: null }],
        }),
      },
      checkHiddenDeal,
      /through the deal/,
    ],
    ['lets a roll be undone', { undo: () => ({ coins: 0 }) }, checkUndo, /nothing to chance/],
    ['never ends', { result: () => null }, checkEnding, /had not ended/],
    [
      'loses a piece',
      withState(({ fists, round }) => (round === 6 ? { fists: fists.slice(1) } : {})),
      checkConservation,
      /census/,
    ],
    ['keeps a Set in its state', withState(() => ({ seen: new Set() })), checkPlainData, /plain data/],
    ['has chance of its own', withState(() => ({ luck: calls++ })), checkResumption, /resumed/],
    [
      'imagines what cannot be',
      { imagine: (view, random) => ({ ...sound.imagine(view, random), round: 0 }) },
      checkImagination,
      /view is the same/,
    ],
    ['changes a state', withState(({ scores }) => Object.assign(scores, [0])), checkEnding, /read.only/],
  ];

  test.each(flaws)('%s', (_, flaw, check, complaint) => {
    const flawed = { ...subject, rules: { ...sound, ...flaw } };

    expect(() => check(flawed, playThrough(flawed, 3, 0))).toThrow(complaint);
  });

  test('has a bot that chooses what is not listed', () => {
    const flawed = { ...subject, bots: { ...subject.bots, normal: () => ({ coins: 7 }) } };

    expect(() => checkBots(flawed, playThrough(flawed, 3, 0), 0)).toThrow(/normal makes a listed choice/);
  });
});
