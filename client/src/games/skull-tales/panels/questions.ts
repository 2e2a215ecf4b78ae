import type { Action } from '@three-skulls/shared/games/skull-tales/actions';
import { boostOutcomes, type BoostOutcome } from '@three-skulls/shared/games/skull-tales/advice/destiny';
import { isAttack } from '@three-skulls/shared/games/skull-tales/rules/dice';
import { gangOf, type Field } from '@three-skulls/shared/games/skull-tales/rules/field';
import type { Roll } from '@three-skulls/shared/games/skull-tales/state';
import type { Company } from '../../../kit/naming';
import type { Situation } from '../planning/offers';
import { figureName, gangName } from '../telling/naming';
import { t } from './words';

/** Something asked that has nothing to do with a square. */
export interface Asked {
  readonly text: string;
  readonly answers: readonly { readonly action: Action; readonly label: string; readonly outcome: string }[];
}

const PASS: Action = { type: 'pass' };

export function questionOf({ field }: Situation, company: Company): Asked | null {
  const { phase } = field.battle;
  switch (phase.kind) {
    case 'boost':
      return {
        text: t('ask.boost', { destiny: gangOf(field, phase.seat).destiny }),
        answers: boostOutcomes(field).map((boost) => ({
          action: boost.amount === 0 ? PASS : { type: 'boost', amount: boost.amount },
          label: boost.amount === 0 ? t('ask.keep') : t('ask.spend', { amount: boost.amount }),
          outcome: outcomeOf(field, phase.roll, boost),
        })),
      };
    case 'rescue': {
      const name = figureName(field, phase.blow.target);
      return {
        text: t('ask.rescue', { name, destiny: gangOf(field, phase.seat).destiny }),
        answers: [
          { action: PASS, label: t('ask.keep'), outcome: t('outcome.defeats', { name }) },
          {
            action: { type: 'rescue' },
            label: t('ask.spend', { amount: phase.cost }),
            outcome: t('outcome.survives', { name }),
          },
        ],
      };
    }
    case 'coin': {
      const name = figureName(field, phase.figure);
      const price = phase.to === null ? t('ask.coinLost') : t('ask.coinTo', { gang: gangName(company, phase.to) });
      return {
        text: t('ask.coin', { name, count: gangOf(field, phase.seat).coins, price }),
        answers: [
          { action: PASS, label: t('ask.keepCoin'), outcome: t('outcome.staysOut', { name }) },
          { action: { type: 'pay-coin' }, label: t('ask.payCoin'), outcome: t('outcome.returns') },
        ],
      };
    }
    case 'concede':
      return {
        text: t('ask.concession', { gang: gangName(company, phase.survivor) }),
        answers: [
          { action: PASS, label: t('ask.playOn'), outcome: t('outcome.playsOn') },
          { action: { type: 'concede' }, label: t('ask.concede'), outcome: t('outcome.concedes') },
        ],
      };
    default:
      return null;
  }
}

function outcomeOf(
  field: Field,
  { test, figure, target }: Roll,
  { successes, passed, wounds, defeats }: BoostOutcome,
): string {
  if (defeats) return t('outcome.defeats', { name: figureName(field, target ?? figure) });
  if (isAttack(test)) return t('outcome.wounds', { count: wounds });
  if (test === 'insult') return t('outcome.guard', { count: successes });
  if (test === 'push') return t(passed ? 'outcome.pushed' : 'outcome.held');
  return passed ? t('outcome.passes') : t('outcome.fails', { count: wounds });
}
