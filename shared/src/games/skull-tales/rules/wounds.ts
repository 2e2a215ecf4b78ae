import type { Seat } from '../../../engine/game';
import { NOWHERE } from '../board/types';
import { enemyCard } from '../pack/cards';
import type { Blow, Figure, Gang } from '../state';
import { destinyOf, figureOf, gangOf, type Field, type Play } from './field';
import { dropEverything } from './items';
import { healthLeft, isPet } from './stats';
import { ENEMY_POINTS, PIRATE_POINTS, seatsInPlay } from './standings';

/** The Destiny that would let a figure survive; `null` if it needs none, or if none could. */
function rescueCost(field: Field, target: Figure, wounds: number, destiny: number): number | null {
  const cost = wounds - healthLeft(field, target) + 1;
  // Healing comes before the blow, so only Wounds that it already has can be discarded.
  return cost > 0 && cost <= Math.min(target.wounds, destiny) ? cost : null;
}

/** Lands a blow, unless its gang must first be asked whether to spend Destiny. */
export function dealBlow(play: Play, blow: Blow): void {
  if (blow.wounds === 0) return;
  const target = figureOf(play, blow.target);
  const cost = rescueCost(play, target, blow.wounds, destinyOf(play, target));
  if (cost === null || target.seat === null) land(play, blow);
  else play.battle.phase = { kind: 'rescue', seat: target.seat, blow, cost };
}

export function land(play: Play, { target: id, wounds, by, cause }: Blow): void {
  const target = figureOf(play, id);
  const rival = by === null ? null : figureOf(play, by).seat;
  target.wounds += wounds;
  target.hurtBy = rival ?? target.hurtBy;
  play.emit({ type: 'wounded', figure: id, wounds, by, cause });
  if (healthLeft(play, target) <= 0) defeat(play, target, by === null ? target.hurtBy : rival);
}

export function heal({ emit }: Play, figure: Figure, amount: number, destiny: number): void {
  const wounds = Math.min(amount, figure.wounds);
  if (wounds === 0) return;
  figure.wounds -= wounds;
  emit({ type: 'healed', figure: figure.id, wounds, destiny });
}

/** Defence dice do not add up: the better number stands. */
export function raiseGuard({ emit }: Play, figure: Figure, dice: number): void {
  if (dice <= figure.guard) return;
  figure.guard = dice;
  emit({ type: 'guarded', figure: figure.id, dice });
}

export function payCoin(play: Play, seat: Seat, figure: Figure, to: Seat | null): void {
  gangOf(play, seat).coins--;
  if (to !== null) winCoin(play, gangOf(play, to));
  for (const returning of [figure, ...petsOf(play, figure)]) returning.status = 'waiting';
  play.emit({ type: 'coin-paid', seat, figure: figure.id, to });
}

function winCoin({ core }: Play, gang: Gang): void {
  gang.coins++;
  if (!core.spendWonCoins) gang.wonCoins = (gang.wonCoins ?? 0) + 1;
}

export function coinsToSpend({ coins, wonCoins = 0 }: Gang): number {
  return coins - wonCoins;
}

export function noteIfWipedOut(play: Play, seat: Seat): void {
  if (!seatsInPlay(play.battle).includes(seat)) play.emit({ type: 'gang-out', seat });
}

function defeat(play: Play, figure: Figure, victor: Seat | null): void {
  const { seat } = figure;
  const scorer = figure.paid ? null : victor;
  const points = scorer === null ? 0 : seat === null ? ENEMY_POINTS : PIRATE_POINTS;
  if (scorer !== null) {
    gangOf(play, scorer).points += points;
    gangOf(play, scorer).destiny++;
    figure.paid = seat === null;
  }
  const fallen = seat === null && enemyCard(play.cards, figure.card).rises;
  const { square } = figure;
  takeOff(figure, fallen);
  play.emit({ type: 'defeated', figure: figure.id, scorer, points, fallen });
  dropEverything(play, figure, square);
  if (seat === null) return;

  for (const pet of petsOf(play, figure).filter(({ status }) => status !== 'out')) {
    takeOff(pet, false);
    play.emit({ type: 'withdrew', figure: pet.id });
  }
  const offersCoin = play.battle.round < play.scenario.rounds || play.core.lastRoundCoin;
  if (offersCoin && coinsToSpend(gangOf(play, seat)) > 0)
    play.battle.phase = { kind: 'coin', seat, figure: figure.id, to: victor };
  else noteIfWipedOut(play, seat);
}

function takeOff(figure: Figure, leavesToken: boolean): void {
  figure.status = leavesToken ? 'fallen' : 'out';
  if (!leavesToken) figure.square = NOWHERE;
  figure.wounds = 0;
  figure.guard = 0;
  figure.hurtBy = null;
}

function petsOf(field: Field, owner: Figure): Figure[] {
  return field.battle.figures.filter((figure) => figure.leader === owner.id && isPet(field, figure));
}
