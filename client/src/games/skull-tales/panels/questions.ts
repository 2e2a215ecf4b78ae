import type { Seat } from '@three-skulls/shared/engine/game';
import type { Action } from '@three-skulls/shared/games/skull-tales/actions';
import { boostOutcomes, type BoostOutcome } from '@three-skulls/shared/games/skull-tales/advice/destiny';
import { isAttack } from '@three-skulls/shared/games/skull-tales/rules/dice';
import { gangOf, type Field } from '@three-skulls/shared/games/skull-tales/rules/field';
import type { Roll } from '@three-skulls/shared/games/skull-tales/state';
import { coinsToSpend } from '@three-skulls/shared/games/skull-tales/rules/wounds';
import type { Roster } from '../../../kit';
import type { Situation } from '../planning/offers';
import { aboutPlayer, figureName } from '../text/naming';
import { t } from '../words';

/** Something asked that has nothing to do with a square. */
export interface Asked {
  readonly text: string;
  readonly answers: readonly Answer[];
}

interface Answer {
  readonly action: Action;
  readonly label: string;
  readonly outcome: string;
}

/** Spending is drawn as the bold answer. Giving up the match never is. */
export function isHighlighted({ answers }: Asked, { action }: Answer): boolean {
  const isConcession = answers.some((answer) => answer.action.type === 'concede');
  return (action.type === 'pass') === isConcession;
}

const PASS: Action = { type: 'pass' };

export function questionOf({ field }: Situation, roster: Roster): Asked | null {
  const { phase } = field.battle;
  switch (phase.kind) {
    case 'boost':
      return {
        text: t('panels.ask.boost', { destiny: gangOf(field, phase.seat).destiny }),
        answers: boostOutcomes(field).map((boost) => ({
          action: boost.amount === 0 ? PASS : { type: 'boost', amount: boost.amount },
          label: boost.amount === 0 ? t('panels.ask.keep') : t('panels.ask.spend', { amount: boost.amount }),
          outcome: hedged(outcomeOf(field, phase.roll, boost), boost, phase.seat),
        })),
      };
    case 'rescue': {
      const name = figureName(field, phase.blow.target);
      return {
        text: t('panels.ask.rescue', { name, destiny: gangOf(field, phase.seat).destiny }),
        answers: [
          { action: PASS, label: t('panels.ask.keep'), outcome: t('panels.outcome.defeats', { name }) },
          {
            action: { type: 'rescue' },
            label: t('panels.ask.spend', { amount: phase.cost }),
            outcome: t('panels.outcome.survives', { name }),
          },
        ],
      };
    }
    case 'coin': {
      const name = figureName(field, phase.figure);
      const price =
        phase.to === null ? t('panels.ask.coinLost') : t('panels.ask.coinTo', aboutPlayer(phase.to, roster));
      return {
        text: `${t('panels.ask.coin', { name, count: coinsToSpend(gangOf(field, phase.seat)) })} ${price}`,
        answers: [
          { action: PASS, label: t('panels.ask.keepCoin'), outcome: t('panels.outcome.staysOut', { name }) },
          { action: { type: 'pay-coin' }, label: t('panels.ask.payCoin'), outcome: t('panels.outcome.returns') },
        ],
      };
    }
    case 'concede':
      return {
        text: t('panels.ask.concession', aboutPlayer(phase.survivor, roster)),
        answers: [
          { action: PASS, label: t('panels.ask.playOn'), outcome: t('panels.outcome.playsOn') },
          { action: { type: 'concede' }, label: t('panels.ask.concede'), outcome: t('panels.outcome.concedes') },
        ],
      };
    default:
      return null;
  }
}

/** An outcome is not promised while someone may still spend Destiny against it. */
function hedged(outcome: string, { answeredBy }: BoostOutcome, seat: Seat): string {
  if (answeredBy === null) return outcome;
  return t(answeredBy === seat ? 'panels.outcome.unlessHealed' : 'panels.outcome.unlessAnswered', { outcome });
}

function outcomeOf(
  field: Field,
  { test, figure, target }: Roll,
  { successes, passed, wounds, defeats }: BoostOutcome,
): string {
  if (defeats) return t('panels.outcome.defeats', { name: figureName(field, target ?? figure) });
  if (isAttack(test)) return t('panels.outcome.wounds', { count: wounds });
  if (test === 'insult') return t('panels.outcome.guard', { count: successes });
  if (test === 'push') return t(passed ? 'panels.outcome.pushed' : 'panels.outcome.held');
  return passed ? t('panels.outcome.passes') : t('panels.outcome.fails', { count: wounds });
}
