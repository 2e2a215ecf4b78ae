import { itemAt } from '@three-skulls/shared/engine/lists';
import { NOWHERE } from '@three-skulls/shared/games/skull-tales/board/types';
import { withChanges, type Changes } from '@three-skulls/shared/games/skull-tales/changes';
import type { SeenEvent } from '@three-skulls/shared/games/skull-tales/events';
import { coreRulesOf } from '@three-skulls/shared/games/skull-tales/rules/versions';
import type { Battle, Figure } from '@three-skulls/shared/games/skull-tales/state';

const GONE = { status: 'out', square: NOWHERE, wounds: 0, guard: 0 } as const;

/**
 * The battle as it looks once an event has been animated. One step can hold the whole of the Enemies' turn, so the
 * screen cannot simply show `final`, the battle at the step's end, without giving away how the dice fall.
 */
export function afterEvent(shown: Battle, event: SeenEvent, final: Battle): Battle {
  if (!coreRulesOf(shown).eventChanges) return withChanges(shown, version1Changes(shown, event, final));
  return 'changes' in event && event.changes ? withChanges(shown, event.changes) : shown;
}

/** The figure whose turn it is, if it is on the map. */
export function actorOf({ turn, figures }: Battle): Figure | null {
  const leader = turn?.kind === 'pirate' ? turn.leader : turn?.figure;
  return figures.find((figure) => figure.leader === leader && figure.status === 'standing') ?? null;
}

/** Version 1's events list no changes. What one states outright is shown, and the rest is taken from the step's end. */
function version1Changes(shown: Battle, event: SeenEvent, final: Battle): Changes {
  const carried = final.figures.map(({ gear, goals, used, asleep, guard }) => ({ gear, goals, used, asleep, guard }));
  const withFinal = (id: number, stated: Partial<Figure>): Changes => ({
    gangs: final.gangs,
    loot: final.loot,
    figures: { ...carried, [id]: { ...carried[id], ...stated } },
  });
  switch (event.type) {
    case 'rolled':
    case 'settled':
      return {};
    case 'round-began':
      return { round: event.round, turn: null };
    case 'enemies-began':
      return { turn: { kind: 'enemy', figure: -1, actions: 0, target: null } };
    case 'targeted':
      return { turn: { kind: 'enemy', figure: event.figure, actions: 0, target: event.target } };
    case 'turn-began':
      return { ...withFinal(event.figure, {}), turn: final.turn };
    case 'moved':
      return { figures: { [event.figure]: { square: itemAt(event.path, event.path.length - 1) } } };
    case 'placed':
      return { figures: { [event.figure]: { status: 'standing', square: event.square } } };
    case 'rise-rolled':
      return event.rose ? { figures: { [event.figure]: { status: 'standing' } } } : {};
    case 'wounded':
      return { figures: { [event.figure]: { wounds: itemAt(shown.figures, event.figure).wounds + event.wounds } } };
    case 'healed':
      return withFinal(event.figure, { wounds: itemAt(shown.figures, event.figure).wounds - event.wounds });
    case 'guarded':
      return { figures: { [event.figure]: { guard: event.dice } } };
    case 'defeated':
      return withFinal(event.figure, event.fallen ? { status: 'fallen', wounds: 0 } : GONE);
    case 'withdrew':
    case 'escaped':
      return withFinal(event.figure, GONE);
    case 'buried':
      return withFinal(event.target, GONE);
    default:
      return withFinal(0, {});
  }
}
