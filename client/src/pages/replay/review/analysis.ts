import { signal, type ReadonlySignal } from '@preact/signals';
import type { Choice } from '@three-skulls/shared/engine/bots';
import { sharesOfWin } from '@three-skulls/shared/engine/findings';
import type { Seat } from '@three-skulls/shared/engine/game';
import { itemAt, range } from '@three-skulls/shared/engine/lists';
import { questionAt, turnsOf, type ReviewedDecision } from '@three-skulls/shared/engine/review';
import type { Replay } from '@three-skulls/shared/engine/verification';
import { startSearcher, type Searcher } from './searcher';

/** The chart is a few hundred pixels wide. */
const MAX_CHART_POINTS = 160;

export interface ChartPoint {
  readonly step: number;
  /** By seat. */
  readonly chances: readonly number[];
}

/** One seat's review, as far as it has come. */
export interface SeatReview {
  readonly decisions: readonly ReviewedDecision[];
  /** From 0 to 1. */
  readonly progress: number;
}

/** All that has been worked out about a match. Each part is begun when it is first asked for, and then kept. */
export interface Analysis {
  readonly searcher: Searcher;
  /** It grows from the first step to the last. */
  readonly chart: ReadonlySignal<readonly ChartPoint[]>;
  readonly failed: ReadonlySignal<boolean>;
  reviewOf(seat: Seat): ReadonlySignal<SeatReview>;
  /** Every answer that the decision at this step could have had, the best first. */
  choicesAt(step: number): Promise<Choice[]>;
}

export function startAnalysis(replay: Replay): Analysis {
  const { record, rules, steps } = replay;
  const searcher = startSearcher(replay);
  const chart = signal<readonly ChartPoint[]>([]);
  const failed = signal(false);
  const reviews = new Map<Seat, ReadonlySignal<SeatReview>>();
  const choices = new Map<number, Promise<Choice[]>>();
  const fail = (): void => void (failed.value = true);

  async function drawChart(): Promise<void> {
    const stride = Math.ceil(steps.length / MAX_CHART_POINTS);
    for (const step of range(steps.length).filter((at) => at % stride === 0 || at === steps.length - 1)) {
      const { state } = itemAt(steps, step);
      const result = rules.result(state);
      const chances = result ? sharesOfWin(result) : await searcher.ask((ask) => ask.chances(rules.sharedView(state)));
      if (chances) chart.value = [...chart.peek(), { step, chances }];
    }
  }

  function startReview(seat: Seat): ReadonlySignal<SeatReview> {
    // Nobody is blamed for what a clock or a stand-in chose for them.
    const turns = turnsOf(replay, seat).filter(({ step }) =>
      ['player', 'bot'].includes(itemAt(record.decisions, step).by),
    );
    const review = signal<SeatReview>({ decisions: [], progress: turns.length === 0 ? 1 : 0 });
    async function judgeAll(): Promise<void> {
      for (const [index, { step, question, action }] of turns.entries()) {
        const judgement = await searcher.ask((ask) => ask.judge(question, action, step));
        const decisions = review.peek().decisions.concat(judgement ? { step, action, ...judgement } : []);
        review.value = { decisions, progress: (index + 1) / turns.length };
      }
    }
    judgeAll().catch(fail);
    return review;
  }

  function weigh(step: number): Promise<Choice[]> {
    const question = questionAt(replay, step, itemAt(record.decisions, step).seat);
    const weighed = searcher.ask((ask) => ask.weigh(question, step));
    weighed.catch(fail);
    return weighed;
  }

  drawChart().catch(fail);
  return {
    searcher,
    chart,
    failed,
    reviewOf: (seat) => kept(reviews, seat, startReview),
    choicesAt: (step) => kept(choices, step, weigh),
  };
}

function kept<Key, Value>(values: Map<Key, Value>, key: Key, make: (key: Key) => Value): Value {
  const value = values.get(key) ?? make(key);
  values.set(key, value);
  return value;
}
