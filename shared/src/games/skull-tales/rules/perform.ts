import type { Deed } from '../actions';
import { NOWHERE, type Square } from '../board/types';
import type { Gait } from '../events';
import { skillCard } from '../pack/cards';
import type { Figure, Volley } from '../state';
import { contestOf, effectOf, fallWounds, strikeContest } from './contests';
import { finish } from './ending';
import { figureOf, figureOn, isStanding, type Play } from './field';
import { discard, drop, handOver, pickUp } from './items';
import { escapePath } from './movement';
import { raiseAlarm, rollContest, travel, walkTo } from './rolls';
import { hookSquare, struckBy } from './targets';
import { heal, raiseGuard, dealBlow } from './wounds';

const GAITS: Readonly<Record<'gap' | 'obstacle' | 'up' | 'down', Gait>> = {
  gap: 'jump',
  obstacle: 'jump',
  up: 'climb',
  down: 'descend',
};

/** Carries out a Pirate's or an Enemy's action, as far as the first question that it raises. */
export function perform(play: Play, deed: Deed): void {
  const contest = contestOf(play, deed);
  if (contest) rollContest(play, contest);
  else performUntested(play, figureOf(play, deed.figure), deed);
}

/** Rolls a strike's next attack. */
export function continueVolley(play: Play, volley: Volley): void {
  const [next, ...targets] = volley.targets;
  play.battle.volley = targets.length > 0 ? { ...volley, targets } : null;
  const strike = effectOf(play, volley.ability);
  if (next === undefined || strike?.effect !== 'strike') return;
  const target = figureOf(play, next);
  if (isStanding(target)) rollContest(play, strikeContest(play, figureOf(play, volley.figure), target, strike));
}

function performUntested(play: Play, figure: Figure, deed: Deed): void {
  switch (deed.type) {
    case 'move':
    case 'disengage':
      return walkTo(play, figure, deed.to, deed.type);
    case 'jump':
      return cross(play, figure, deed.to);
    case 'escape':
      return escape(play, figure);
    case 'pick-up':
      return pickUp(play, figure, deed.item, deed.from);
    case 'drop':
      return drop(play, figure, deed.item, figure.square);
    case 'trade':
      if (deed.give !== null) handOver(play, figure, figureOf(play, deed.target), deed.give);
      if (deed.take !== null) handOver(play, figureOf(play, deed.target), figure, deed.take);
      return;
    case 'bury':
      return bury(play, figure, figureOf(play, deed.target));
    case 'skill':
      if (skillCard(play.cards, deed.ability).uses !== null) figure.used = [...figure.used, deed.ability];
      return useAbility(play, figure, 'skill', deed.ability, deed.at);
    case 'use':
      discard(play, figure, deed.ability);
      return useAbility(play, figure, 'gear', deed.ability, deed.at);
    case 'melee':
    case 'shoot':
    case 'push':
    case 'insult':
      throw new RangeError(`A ${deed.type} is always rolled.`);
  }
}

function cross(play: Play, figure: Figure, to: Square): void {
  const crossing = play.board.crossings[figure.square]?.find((each) => each.to === to);
  if (crossing) travel(play, figure, [figure.square, to], GAITS[crossing.kind]);
}

function escape(play: Play, figure: Figure): void {
  const path = escapePath(play, figure) ?? [];
  if (path.length > 1) travel(play, figure, path, 'move');
  figure.status = 'out';
  figure.square = NOWHERE;
  play.emit({ type: 'escaped', figure: figure.id });
  finish(play, 'escape', figure.seat);
}

function bury({ emit }: Play, figure: Figure, fallen: Figure): void {
  fallen.status = 'out';
  fallen.square = NOWHERE;
  emit({ type: 'buried', figure: figure.id, target: fallen.id });
}

function useAbility(play: Play, figure: Figure, source: 'skill' | 'gear', ability: string, at: Square): void {
  play.emit({ type: 'ability-used', figure: figure.id, ability, source, at });
  const effect = effectOf(play, ability);
  if (effect === null) return;
  const target = figureOn(play, at) ?? figure;
  switch (effect.effect) {
    case 'heal':
      return heal(play, target, effect.amount, 0);
    case 'guard':
      return raiseGuard(play, target, effect.dice);
    case 'leap':
      return travel(play, figure, [figure.square, at], 'leap');
    case 'hook':
      return hook(play, figure, target);
    case 'strike':
      play.battle.volley = {
        figure: figure.id,
        ability,
        targets: struckBy(play, figure, effect, at).map(({ id }) => id),
      };
  }
}

function hook(play: Play, figure: Figure, target: Figure): void {
  const to = hookSquare(play, figure, target) ?? target.square;
  const wounds = fallWounds(play, target, to);
  raiseAlarm(play, figure, target);
  travel(play, target, [target.square, to], 'hooked');
  dealBlow(play, { target: target.id, wounds, by: figure.id, cause: 'push' });
}
