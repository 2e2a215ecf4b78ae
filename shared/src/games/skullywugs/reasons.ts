import { tellingReason, type Candidate } from '../../engine/choices';
import type { Seat } from '../../engine/game';
import { itemAt } from '../../engine/lists';
import { CHESTS_TO_WIN, isAttack, isDefence, isGun, isShip, strengthOf, type Card, type Ship } from './cards';
import { chanceToSink, oddsToSink, type Odds } from './odds';
import type { Action, OwnView, SharedView } from './types';

type PlainCode =
  | 'wins'
  | 'could-win'
  | 'sure-chest'
  | 'keeps-guard'
  | 'spares-ship'
  | 'sure-sinking'
  | 'guards-chests'
  | 'arms'
  | 'stronger-ship'
  | 'fresh-card'
  | 'keeps-card'
  | 'spare'
  | 'empty-treasure'
  | 'weak-ship'
  | 'keeps-map'
  | 'keeps-defence'
  | 'keeps-attack'
  | 'saves-ship'
  | 'chest-back';

/** Why an answer is good. */
export type Reason =
  | { readonly code: PlainCode }
  | { readonly code: 'robs-leader' | 'unguarded' | 'stalls-leader' | 'stalls' | 'stops-win'; readonly seat: Seat }
  | { readonly code: 'shot-for-chest' | 'shot' | 'free-shot'; readonly odds: Odds };

interface Seated {
  readonly shared: SharedView;
  readonly own: OwnView;
}

type Of<Type extends Action['type']> = Extract<Action, { type: Type }>;

/** Why `choice` is better than `other`, or with no other, why it is good. `null` if there is no simple thing to say. */
export function reasonFor(
  shared: SharedView,
  own: OwnView,
  choice: Candidate<Action>,
  other: Candidate<Action> | null,
): Reason | null {
  return tellingReason((one, rival) => reasonsFor({ shared, own }, one.action, rival?.action ?? null), choice, other);
}

function when(isTrue: boolean, code: PlainCode): Reason[] {
  return isTrue ? [{ code }] : [];
}

function reasonsFor(seated: Seated, action: Action, other: Action | null): Reason[] {
  const { shared, own } = seated;
  const { ship, chests } = itemAt(shared.seats, own.seat);
  switch (action.type) {
    case 'hunt':
      return [
        ...when(chests === CHESTS_TO_WIN - 1, 'wins'),
        { code: 'sure-chest' },
        ...when(action.from === 'hand' && ship !== null, 'keeps-guard'),
        ...when(other?.type === 'hunt' && strengthOf(action.ship) < strengthOf(other.ship), 'spares-ship'),
      ];
    case 'aim':
      return aimReasons(seated, action, other);
    case 'guard':
      return [
        ...when(ship === null && chests > 0, 'guards-chests'),
        ...when(ship === null && own.hand.some(isGun), 'arms'),
        ...when(isStronger(action.card, other?.type === 'guard' ? other.card : ship), 'stronger-ship'),
      ];
    case 'swap':
      return [{ code: other === null ? 'fresh-card' : 'keeps-card' }];
    case 'discard':
      return discardReasons(seated, action.card, other?.type === 'discard' ? other.card : null);
    case 'defend':
      return defenceReasons(shared, action);
    case 'pass':
      return when('defender' in shared.phase && own.hand.includes(shared.phase.kind), 'keeps-defence');
  }
}

function isStronger(card: Ship, rival: Ship | null): boolean {
  return rival !== null && strengthOf(card) > strengthOf(rival);
}

function aimReasons({ shared, own }: Seated, aim: Of<'aim'>, other: Action | null): Reason[] {
  const { card, target: seat } = aim;
  const { ship, chests } = itemAt(shared.seats, seat);
  const isLeader = chests === CHESTS_TO_WIN - 1;
  if (card === 'black-spot') return [{ code: isLeader ? 'stalls-leader' : 'stalls', seat }];

  const reasons = when(chests > 0 && itemAt(shared.seats, own.seat).chests === CHESTS_TO_WIN - 1, 'could-win');
  if (isLeader) reasons.push({ code: 'robs-leader', seat });
  if (card === 'skullywugs') return [...reasons, { code: 'unguarded', seat }];
  if (card === 'slippery-squid') return [...reasons, { code: 'sure-sinking' }];
  const isBetterShot = other?.type !== 'aim' || chanceOfChest(shared, aim) > chanceOfChest(shared, other);
  if (isBetterShot)
    reasons.push({ code: chests > 0 ? 'shot-for-chest' : 'shot', odds: oddsToSink(card, strengthOf(ship)) });
  return reasons;
}

/** Before any green card. */
function chanceOfChest({ seats }: SharedView, { card, target }: Of<'aim'>): number {
  const { ship, chests } = itemAt(seats, target);
  if (chests === 0 || card === 'black-spot') return 0;
  return card === 'skullywugs' ? 1 : chanceToSink(card, strengthOf(ship));
}

function discardReasons({ shared, own }: Seated, card: Card, kept: Card | null): Reason[] {
  const guard = itemAt(shared.seats, own.seat).ship;
  const keeps = (isWanted: (held: Card) => boolean): boolean =>
    !isWanted(card) && (kept === null ? own.hand.some(isWanted) : isWanted(kept));
  return [
    ...when(card === 'treasure-map' && shared.treasure === 0, 'empty-treasure'),
    ...when(own.hand.indexOf(card) !== own.hand.lastIndexOf(card), 'spare'),
    ...when(shared.treasure > 0 && keeps((held) => held === 'treasure-map'), 'keeps-map'),
    ...when(isShip(card) && strengthOf(card) <= strengthOf(guard), 'weak-ship'),
    ...when(keeps(isDefence), 'keeps-defence'),
    ...when(keeps(isAttack), 'keeps-attack'),
  ];
}

function defenceReasons({ seats, active }: SharedView, { card }: Of<'defend'>): Reason[] {
  const attacker = itemAt(seats, active);
  if (card === 'ghost-ship') return [{ code: 'saves-ship' }];
  if (card === 'return-fire') return [{ code: 'free-shot', odds: oddsToSink(card, strengthOf(attacker.ship)) }];
  return [attacker.chests === CHESTS_TO_WIN ? { code: 'stops-win', seat: active } : { code: 'chest-back' }];
}
