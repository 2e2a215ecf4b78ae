import type { Seat } from '../../../engine/game';
import { itemAt } from '../../../engine/lists';
import { rateOptions, sharesOf } from '../../../engine/network';
import type { Pack } from '../pack/types';
import { fieldOf, type Field } from '../rules/field';
import { standings } from '../rules/standings';
import type { Battle } from '../state';
import { JUDGE } from './networks';
import { prospectsOf, stageOf } from './prospects';

/** An estimate of a gang's chance to win, from 0 to 1. */
export function winChance(field: Field, seat: Seat): number {
  const { phase, gangs } = field.battle;
  if (phase.kind === 'over') return itemAt(standings(field), seat).place === 1 ? 1 : 0;
  const prospects = gangs.map((_, each) => prospectsOf(field, each));
  return itemAt(sharesOf(rateOptions(JUDGE, stageOf(field), prospects)), seat);
}

/** By seat. They are even until the fight begins. */
export function chances(pack: Pack, battle: Battle): number[] {
  return battle.gangs.map((_, seat) =>
    battle.round === 0 ? 1 / battle.gangs.length : winChance(fieldOf(pack, battle), seat),
  );
}
