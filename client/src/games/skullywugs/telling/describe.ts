import { isGun } from '@three-skulls/shared/games/skullywugs/cards';
import { bonusOf } from '@three-skulls/shared/games/skullywugs/odds';
import type { SeenEvent } from '@three-skulls/shared/games/skullywugs/types';
import { mentionOf, possessiveOf, subjectOf, type Company } from '../../../kit/naming';
import { listOf } from '../../../ui/text/lists';
import { inProse, titleOf } from '../cards/phrases';
import { t } from './words';

type Deed = Extract<SeenEvent, { seat: number }>;

function describeRoll({ shot, dice, strength, hit }: Extract<SeenEvent, { type: 'fired' }>, who: string): string {
  const [faces, bonus] = [listOf(dice.map(String)), bonusOf(shot)];
  const roll = bonus === 0 ? faces : t('log.bonus', { roll: faces, bonus });
  return t(hit ? 'log.hit' : 'log.miss', { who, roll, strength });
}

function describeDeed(event: Deed, company: Company): string | null {
  const who = subjectOf(event.seat, company);
  const against = (seat: number) => ({ who, whom: mentionOf(seat, company), whose: possessiveOf(seat, company) });
  switch (event.type) {
    case 'turn-began':
    case 'spent':
      return null;
    case 'turn-missed':
      return t('log.turnMissed', { who });
    case 'drew':
      if (event.card !== null && event.reason !== 'deal') return t('log.drew', { who, card: inProse(event.card) });
      return event.reason === 'swap' ? t('log.drewUnseen', { who }) : null;
    case 'discarded':
      return t('log.discarded', { who, card: inProse(event.card) });
    case 'guarded':
      if (event.replaced === null) return t('log.guarded', { who, ship: inProse(event.ship) });
      return t('log.replaced', { who, ship: inProse(event.ship), replaced: titleOf(event.replaced) });
    case 'hunted':
      return t(event.from === 'hand' ? 'log.hunted' : 'log.huntedWithGuard', { who, ship: titleOf(event.ship) });
    case 'aimed':
      return t(`log.${isGun(event.card) ? 'aimed' : event.card}`, {
        ...against(event.target),
        card: inProse(event.card),
      });
    case 'defended':
      return t(`log.${event.card}`, against(event.attacker));
    case 'passed':
      return t('log.passed', { who, card: titleOf(event.window) });
    case 'fired':
      return describeRoll(event, who);
    case 'sunk':
      return t('log.sunk', { whose: possessiveOf(event.seat, company), ship: titleOf(event.ship) });
    case 'plundered':
      return t('log.plundered', against(event.victim));
  }
}

export function describe(event: SeenEvent, company: Company): string | null {
  if (event.type === 'discards-turned') return t(event.shuffled ? 'log.shuffled' : 'log.turned');
  if (event.type !== 'won') return describeDeed(event, company);
  const who = listOf(event.winners.map((seat, index) => (index === 0 ? subjectOf : mentionOf)(seat, company)));
  return t(event.becalmed ? 'log.becalmed' : 'log.won', { who });
}
