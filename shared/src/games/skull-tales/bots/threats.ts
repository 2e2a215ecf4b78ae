import { oddsOfContest } from '../advice/odds';
import { sightBetween } from '../board/sight';
import { rangeBetween } from '../board/squares';
import type { Square } from '../board/types';
import { enemyCard } from '../pack/cards';
import { meleeContest, shotContest } from '../rules/contests';
import { foesOf, isStanding, touches, type Field } from '../rules/field';
import { attributesOf, rangeOf } from '../rules/stats';
import type { Figure } from '../state';

/** How many attacks to expect from a foe, which has two actions and may well use them on someone else. */
const ATTACKS = { adjacent: 1.5, inSight: 0.8, oneMoveAway: 0.35 } as const;
/** How much each other target within a foe's reach draws it away. */
const DISTRACTION = 0.3;
/** No figure's Move and reach together come to more. */
const MAX_THREAT_DISTANCE = 12;

/** What one foe could do to a figure. Blows and shots are in mean Wounds. */
export interface Threat {
  readonly foe: Figure;
  readonly blow: number;
  readonly shot: number;
  readonly range: number;
  readonly stride: number;
}

export function threatsTo(field: Field, figure: Figure): Threat[] {
  return foesOf(field, figure)
    .filter((foe) => !foe.asleep && rangeBetween(field.board, figure.square, foe.square) <= MAX_THREAT_DISTANCE)
    .map((foe) => {
      const range = rangeOf(field, foe);
      const staysPut = foe.seat === null && enemyCard(field.cards, foe.card).behaviour === 'guard';
      const stride = staysPut ? 1 : attributesOf(field, foe).movement;
      const share = attentionOf(field, foe, figure, Math.max(range, stride + 1));
      return {
        foe,
        blow: share * oddsOfContest(field, meleeContest(field, foe, figure)).wounds,
        shot: range > 0 ? share * oddsOfContest(field, shotContest(field, foe, figure)).wounds : 0,
        range,
        stride,
      };
    });
}

/** A foe with others to strike is less of a threat to each, or nobody would dare walk into a crowd. */
function attentionOf({ battle, board }: Field, foe: Figure, figure: Figure, reach: number): number {
  let others = 0;
  for (const other of battle.figures) {
    if (other === figure || other.seat === foe.seat || !isStanding(other)) continue;
    if (rangeBetween(board, foe.square, other.square) <= reach) others++;
  }
  return 1 / (1 + others * DISTRACTION);
}

/** The Wounds to expect before the figure's next turn, if it ends this one on a square. */
export function exposureOn(field: Field, threats: readonly Threat[], square: Square): number {
  let wounds = 0;
  for (const { foe, blow, shot, range, stride } of threats) {
    const distance = rangeBetween(field.board, square, foe.square);
    if (distance > stride + 1 && distance > range) continue;
    if (distance === 1 && touches(field, square, foe.square)) wounds += blow * ATTACKS.adjacent;
    else if (distance <= range && sightBetween(field.board, foe.square, square) !== 'blocked') {
      wounds += Math.max(shot * ATTACKS.inSight, blow * ATTACKS.oneMoveAway);
    } else if (distance <= stride + 1) wounds += blow * ATTACKS.oneMoveAway;
  }
  return wounds;
}
