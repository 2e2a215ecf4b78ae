import type { Seat } from '@three-skulls/shared/engine/game';
import { itemAt } from '@three-skulls/shared/engine/lists';
import { isAttack, isGun, strengthOf } from '@three-skulls/shared/games/skullywugs/cards';
import { faceNeeded, type Shot } from '@three-skulls/shared/games/skullywugs/odds';
import type { Action, Skullywugs } from '@three-skulls/shared/games/skullywugs/types';
import { nameOf, type TextContext } from '../../../kit';
import { inProse, oddsInWords, titleOf } from '../cards/phrases';
import { t } from '../words';

export const HIGHEST_FACE = 6;

/** The shot that a move would fire, if any. */
function shotOf(
  move: Action,
  { view }: TextContext<Skullywugs>,
): { shot: Shot; target: Seat; strength: number } | null {
  const at = (shot: Shot, target: Seat) => ({
    shot,
    target,
    strength: strengthOf(itemAt(view.shared.seats, target).ship),
  });
  if (move.type === 'aim' && isGun(move.card)) return at(move.card, move.target);
  return move.type === 'defend' && move.card === 'return-fire' ? at(move.card, view.shared.active) : null;
}

/** What a move's button says. */
export function labelMove(move: Action, context: TextContext<Skullywugs>): { label: string; detail?: string } {
  const firing = shotOf(move, context);
  const odds = firing && { detail: t('table.command.odds', { odds: oddsInWords(firing.shot, firing.strength) }) };
  if (move.type === 'defend') return { label: t('table.command.defend', { card: titleOf(move.card) }), ...odds };
  if (move.type !== 'aim') return { label: t(`table.command.${move.type}`) };
  const target = nameOf(move.target, context);
  return { label: t(`table.command.${isGun(move.card) ? 'fire' : move.card}`, { target }), ...odds };
}

function proposeAim(
  { card, target: seat }: Extract<Action, { type: 'aim' }>,
  context: TextContext<Skullywugs>,
): string {
  const { ship, chests } = itemAt(context.view.shared.seats, seat);
  const target = nameOf(seat, context);
  const caveat = isAttack(card) && chests === 0 ? ` ${t('table.plan.noChest')}` : '';
  if (!isGun(card)) return t(`table.plan.${card}`, { target }) + caveat;
  const face = faceNeeded(card, strengthOf(ship));
  const shot = { target, face, odds: oddsInWords(card, strengthOf(ship)) };
  return t(face === HIGHEST_FACE ? 'table.plan.shotOfSix' : 'table.plan.shot', shot) + caveat;
}

/** What a move would do, put to the player who is about to make it. */
export function proposeMove(move: Action, context: TextContext<Skullywugs>): string {
  const { seats, active } = context.view.shared;
  switch (move.type) {
    case 'swap':
      return t('table.plan.swap');
    case 'discard':
      return t('table.plan.discard', { card: inProse(move.card) });
    case 'guard':
      return t(itemAt(seats, active).ship === null ? 'table.plan.guard' : 'table.plan.replace', {
        card: inProse(move.card),
      });
    case 'hunt':
      return t(move.from === 'hand' ? 'table.plan.hunt' : 'table.plan.huntWithGuard', { ship: inProse(move.ship) });
    case 'aim':
      return proposeAim(move, context);
    case 'defend':
      return t('table.now.holding', { card: inProse(move.card) });
    case 'pass':
      return t('table.now.passed');
  }
}
