import {
  foeReachOf,
  intentsOf,
  strikesWithDestiny,
  type FoeReach,
} from '@three-skulls/shared/games/skull-tales/advice/danger';
import type { Field } from '@three-skulls/shared/games/skull-tales/rules/field';
import type { Figure } from '@three-skulls/shared/games/skull-tales/state';
import type { Viewer } from '@three-skulls/shared/engine/game';
import { dangerMarks, destinyMarks, foeReachMarks, intentMarks } from './danger';
import type { Mark } from './strokes';

/** Where all of a seat's foes could attack. To a spectator, everyone is one. */
export function allThreatMarks(field: Field, seat: Viewer): Mark[] {
  const foes = field.battle.figures.flatMap((foe) => {
    const reach = foe.seat === null || foe.seat !== seat ? foeReachOf(field, foe) : null;
    return reach === null ? [] : [{ foe, reach }];
  });
  const struckBy = (kind: FoeReach['kind']): number[] =>
    foes.flatMap(({ reach }) => (reach.kind === kind ? reach.strikes : []));
  const shaded = new Set(foes.flatMap(({ reach }) => reach.strikes));
  const further = new Set(foes.flatMap(({ foe, reach }) => strikesWithDestiny(field, foe, reach)));
  const [rival, enemy, acted, possible] = [
    struckBy('rival'),
    struckBy('enemy'),
    struckBy('acted'),
    struckBy('possible'),
  ];
  return [
    ...dangerMarks(field.board, { rival, enemy, acted, possible }),
    ...destinyMarks(
      field.board,
      [...further].filter((square) => !shaded.has(square)),
    ),
  ];
}

export function foeMarks(field: Field, foe: Figure): Mark[] {
  const reach = foeReachOf(field, foe);
  if (reach === null) return [];
  const further = strikesWithDestiny(field, foe, reach).filter((square) => !reach.strikes.includes(square));
  return [...foeReachMarks(field.board, reach, reach.kind), ...destinyMarks(field.board, further)];
}

export function allIntentMarks(field: Field): Mark[] {
  return intentsOf(field).flatMap(({ enemy, target }) => intentMarks(field.board, [enemy.square, target.square]));
}
