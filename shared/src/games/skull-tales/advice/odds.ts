import { range } from '../../../engine/lists';
import type { Deed } from '../actions';
import type { Square } from '../board/types';
import { contestOf, effectOf, strikeContest, type Contest } from '../rules/contests';
import { SUCCESS_FACE, woundsFrom } from '../rules/dice';
import { figureOf, type Field } from '../rules/field';
import { healthLeft } from '../rules/stats';
import { struckBy } from '../rules/targets';
import type { Figure } from '../state';

const DIE_CHANCE = (7 - SUCCESS_FACE) / 6;

/** Exact chances, from 0 to 1, before anyone spends Destiny. */
export interface Odds extends Contest {
  /** Of at least one hit, or of passing the test. */
  readonly success: number;
  /** Of defeating the target; in a test without one, of the roller's own defeat. */
  readonly defeat: number;
  /** The mean number of Wounds, counting none beyond a defeat. */
  readonly wounds: number;
}

/** `null` when nothing is rolled. For a strike at several foes, the odds against the first. */
export function oddsOf(field: Field, deed: Deed): Odds | null {
  const contest = contestOf(field, deed) ?? strikeContests(field, deed)[0];
  return contest ? oddsOfContest(field, contest) : null;
}

/** One for each foe whom a Skill or gear card would attack. */
export function strikeContests(field: Field, deed: Deed): Contest[] {
  if (deed.type !== 'skill' && deed.type !== 'use') return [];
  const strike = effectOf(field, deed.ability);
  if (strike?.effect !== 'strike') return [];
  const figure = figureOf(field, deed.figure);
  return struckBy(field, figure, strike, deed.at).map((target) => strikeContest(field, figure, target, strike));
}

export function oddsOfContest(field: Field, contest: Contest): Odds {
  const { test, figure, target, dice, against, need, damage, to } = contest;
  const health = healthLeft(field, figureOf(field, target ?? figure));
  let [success, defeat, wounds] = [0, 0, 0];
  const chances = netChances(dice, against);
  for (let successes = 0; successes < chances.length; successes++) {
    const chance = chances[successes] ?? 0;
    const dealt = woundsFrom(contest, successes);
    if (successes >= need) success += chance;
    if (dealt >= health) defeat += chance;
    wounds += chance * Math.min(dealt, health);
  }
  return { test, figure, target, dice, against, need, damage, to, success, defeat, wounds };
}

/** The field as it would be with a figure on another square. */
export function supposing({ battle, cards, scenario, board, core }: Field, figure: Figure, square: Square): Field {
  const figures = battle.figures.with(figure.id, { ...figure, square });
  return { battle: { ...battle, figures }, cards, scenario, board, core };
}

const chancesByDice: (readonly number[])[][] = [];

/** By number of successes left, once the target's have cancelled some. */
function netChances(dice: number, against: number): readonly number[] {
  return ((chancesByDice[dice] ??= [])[against] ??= workOutNetChances(dice, against));
}

function workOutNetChances(dice: number, against: number): number[] {
  const chances = range(dice + 1).map(() => 0);
  for (const [hits, hitChance] of binomial(dice).entries()) {
    for (const [saves, saveChance] of binomial(against).entries()) {
      const left = Math.max(0, hits - saves);
      chances[left] = (chances[left] ?? 0) + hitChance * saveChance;
    }
  }
  return chances;
}

function binomial(dice: number): number[] {
  if (dice === 0) return [1];
  const fewer = binomial(dice - 1);
  return range(dice + 1).map((hits) => (fewer[hits] ?? 0) * (1 - DIE_CHANCE) + (fewer[hits - 1] ?? 0) * DIE_CHANCE);
}
