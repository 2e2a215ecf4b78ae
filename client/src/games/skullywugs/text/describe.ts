import { itemAt } from '@three-skulls/shared/engine/lists';
import { isGun } from '@three-skulls/shared/games/skullywugs/cards';
import { bonusOf } from '@three-skulls/shared/games/skullywugs/odds';
import type { SeenEvent } from '@three-skulls/shared/games/skullywugs/types';
import { about, aboutAll, formatList, versus, type Roster, type Values } from '../../../kit';
import { inProse, titleOf } from '../cards/phrases';
import { t } from '../words';

type SeatEvent = Extract<SeenEvent, { seat: number }>;

function describeRoll({ shot, dice, strength, hit }: Extract<SeenEvent, { type: 'fired' }>, who: Values): string {
  const [faces, bonus] = [formatList(dice.map(String)), bonusOf(shot)];
  const roll = bonus === 0 ? faces : t('text.log.bonus', { roll: faces, bonus });
  return t(hit ? 'text.log.hit' : 'text.log.miss', { ...who, roll, strength });
}

function describeSeatEvent(event: SeatEvent, company: Roster): string | null {
  const who = about(event.seat, company);
  const against = (seat: number) => versus(event.seat, seat, company);
  switch (event.type) {
    case 'turn-began':
    case 'spent':
      return null;
    case 'turn-missed':
      return t('text.log.turnMissed', who);
    case 'drew':
      if (event.card !== null && event.reason !== 'deal')
        return t('text.log.drew', { ...who, card: inProse(event.card) });
      return event.reason === 'swap' ? t('text.log.drewUnseen', who) : null;
    case 'discarded':
      return t('text.log.discarded', { ...who, card: inProse(event.card) });
    case 'guarded':
      if (event.replaced === null) return t('text.log.guarded', { ...who, ship: inProse(event.ship) });
      return t('text.log.replaced', { ...who, ship: inProse(event.ship), replaced: titleOf(event.replaced) });
    case 'hunted':
      return t(event.from === 'hand' ? 'text.log.hunted' : 'text.log.huntedWithGuard', {
        ...who,
        ship: titleOf(event.ship),
      });
    case 'aimed':
      return t(`text.log.${isGun(event.card) ? 'aimed' : event.card}`, {
        ...against(event.target),
        card: inProse(event.card),
      });
    case 'defended':
      return t(`text.log.${event.card}`, against(event.attacker));
    case 'passed':
      return t('text.log.passed', { ...who, card: titleOf(event.window) });
    case 'fired':
      return describeRoll(event, who);
    case 'sunk':
      return t('text.log.sunk', { ...who, ship: titleOf(event.ship) });
    case 'plundered':
      return t('text.log.plundered', against(event.victim));
  }
}

export function describe(event: SeenEvent, company: Roster): string | null {
  if (event.type === 'discards-turned') return t(event.shuffled ? 'text.log.shuffled' : 'text.log.turned');
  if (event.type !== 'won') return describeSeatEvent(event, company);
  if (event.becalmed) return t('text.log.becalmed', aboutAll(event.winners, company));
  return t('text.log.won', about(itemAt(event.winners, 0), company));
}
