import { bestAmong, costliestAmong, mistakesAmong, type Measure } from '@three-skulls/shared/engine/findings';
import type { WriteReport } from '@three-skulls/shared/engine/review';
import type { Coach } from '../../../kit/contract';
import { whyBetter } from '../../match/hint/wording';
import { contextAt } from './review-props';

/** What `three-skulls review` prints. It is built apart from the pages, so that the command has the coaches' English. */
export const writeReport: WriteReport = async (replay, seat, decisions) => {
  const { coach } = (await import(`../../../games/${replay.record.game}/coach/coach.ts`)) as { coach: Coach };
  const { measure } = coach;
  const name = replay.record.players[seat]?.name;
  const mistakes = mistakesAmong(decisions, measure).length;
  const best = bestAmong(decisions, measure);
  const findings = [...costliestAmong(decisions, measure), ...(best ? [best] : [])].flatMap(
    ({ step, loss, gain, taken, other }) => {
      const context = contextAt(replay, step, seat);
      const [chosen, rival] = [taken, other].map(({ action }) => `"${coach.name(action, context)}"`);
      const verdict =
        loss > 0
          ? `${chosen} gave up ${amountOf(loss, measure)}. Better was ${rival}.`
          : `${chosen} was the best choice, and gained ${amountOf(gain, measure)} on ${rival}.`;
      const why = loss > 0 ? whyBetter(coach, other, taken, context) : whyBetter(coach, taken, other, context);
      return [`Step ${step}: ${verdict}`, `  ${why}`];
    },
  );
  return [
    `${name}: ${decisions.length} decisions judged, of which ${mistakes} could surely have been bettered.`,
    ...findings,
  ];
};

function amountOf(amount: number, measure: Measure): string {
  return measure === 'points' ? `${amount.toFixed(1)} points` : `${(100 * amount).toFixed(1)} chances in 100 to win`;
}
