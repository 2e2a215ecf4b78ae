import type { Seat, Step } from '../../../engine/game';
import { itemAt } from '../../../engine/lists';
import { changesBetween } from '../changes';
import type { Event } from '../events';
import type { Battle, History, State } from '../state';
import type { SkullTalesTypes } from '../types';
import { coreRulesOf } from './versions';

/** Any other event means that a die was rolled, a foe was hurt or woken, or the turn is over. */
const UNDOABLE: ReadonlySet<Event['type']> = new Set([
  'moved',
  'picked-up',
  'dropped',
  'handed',
  'buried',
  'healed',
  'guarded',
  'ability-used',
  'extra-action',
]);

const NO_HISTORY: History = { earlier: [], undone: 0 };

export function canUndo({ battle: { turn }, history = NO_HISTORY }: State, seat: Seat): boolean {
  return history.earlier.length > 0 && turn?.kind === 'pirate' && turn.seat === seat;
}

/** The state after an answer, which remembers the one before if the answer can be undone. */
export function stateAfter(before: State, battle: Battle, events: readonly Event[]): State {
  const { drafters, history: { earlier, undone } = NO_HISTORY } = before;
  const { maxUndos } = coreRulesOf(battle);
  if (maxUndos === 0 || events.some(({ type }) => type === 'turn-began')) return { battle, drafters };
  const staysInTurn = before.battle.phase.kind === 'turn' && battle.phase.kind === 'turn';
  const isUndoable = staysInTurn && undone < maxUndos && events.every(({ type }) => UNDOABLE.has(type));
  return { battle, drafters, history: { earlier: isUndoable ? [...earlier, before.battle] : [], undone } };
}

export function undo(state: State, seat: Seat): Step<SkullTalesTypes> {
  const { earlier, undone } = state.history ?? NO_HISTORY;
  const battle = itemAt(earlier, earlier.length - 1);
  if (battle.turn?.kind !== 'pirate') throw new RangeError("Only a move in a Pirate's turn can be undone.");
  const isLast = undone + 1 === coreRulesOf(battle).maxUndos;
  const history = { earlier: isLast ? [] : earlier.slice(0, -1), undone: undone + 1 };
  const changes = changesBetween(state.battle, battle);
  return {
    state: { ...state, battle, history },
    events: [{ type: 'undone', seat, figure: battle.turn.leader, ...(changes && { changes }) }],
  };
}
