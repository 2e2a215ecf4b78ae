import type { Seat } from '../../../engine/game';
import { cardsOf, pirateCard } from '../pack/cards';
import type { Pack } from '../pack/types';
import { actorsOf } from '../rules/turns';
import type { Battle, FigureId } from '../state';

export interface InitiativeSlot {
  readonly figure: FigureId;
  readonly companion: FigureId | null;
  readonly seat: Seat;
  readonly initiative: number;
  readonly state: 'done' | 'acting' | 'to-come' | 'absent';
}

/** The Pirates' turns of this round, first to last. The Enemies' turn follows them. */
export function initiativeOrder(pack: Pack, battle: Battle): InitiativeSlot[] {
  return battle.figures.flatMap(({ id, leader, seat, card }) => {
    if (seat === null || leader !== id) return [];
    const companion = battle.figures.find((other) => other.leader === id && other.id !== id)?.id ?? null;
    const { initiative } = pirateCard(cardsOf(pack), card);
    return [{ figure: id, companion, seat, initiative, state: stateOf(battle, id) }];
  });
}

function stateOf(battle: Battle, leader: FigureId): InitiativeSlot['state'] {
  const { turn, figures } = battle;
  if (turn === null) {
    return figures.some((figure) => figure.leader === leader && figure.status !== 'out') ? 'to-come' : 'absent';
  }
  if (actorsOf(battle, leader).length === 0) return 'absent';
  if (turn.kind === 'enemy' || turn.leader > leader) return 'done';
  return turn.leader === leader ? 'acting' : 'to-come';
}
