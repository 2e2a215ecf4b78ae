import type { Seat } from '../../../engine/game';
import type { Action } from '../actions';
import type { Battle, Phase, PirateTurn } from '../state';
import { freeAreas, placesFor } from './deployment';
import { answerConcession } from './ending';
import { figureOf, gangOf, type Field, type Play } from './field';
import { perform } from './perform';
import { afterBoost, boostAmounts, boosted } from './rolls';
import { nextPirateTurn, proceed } from './rounds';
import { healthOf } from './stats';
import { spendAction, turnActions } from './turns';
import { heal, land, noteIfWipedOut, payCoin } from './wounds';

export const PASS: Action = { type: 'pass' };

export function seatsAsked({ phase, turn }: Battle): readonly Seat[] {
  switch (phase.kind) {
    case 'draft':
      return phase.picked.flatMap((picked, seat) => (picked ? [] : [seat]));
    case 'turn':
      return turn?.kind === 'pirate' ? [turn.seat] : [];
    case 'concede':
      return phase.waiting;
    case 'over':
      return [];
    default:
      return [phase.seat];
  }
}

/** What a seat that is asked may answer, once the scenario is set. */
export function answersOn(field: Field): Action[] {
  const { phase, turn } = field.battle;
  switch (phase.kind) {
    case 'area':
      return freeAreas(field.battle).map((area) => ({ type: 'area', area }));
    case 'place':
      return placesFor(field, phase.seat).map((to) => ({ type: 'place', to }));
    case 'turn':
      return turn?.kind === 'pirate' ? turnActions(field, turn) : [];
    case 'boost':
      return [
        PASS,
        ...boostAmounts(field, phase.roll, phase.side).map((amount): Action => ({ type: 'boost', amount })),
      ];
    case 'rescue':
      return [PASS, { type: 'rescue' }];
    case 'coin':
      return [PASS, { type: 'pay-coin' }];
    case 'concede':
      return [PASS, { type: 'concede' }];
    case 'draft':
    case 'scenario':
    case 'over':
      return [];
  }
}

/** Takes one of `answersOn`, and plays on to the next question. */
export function answer(play: Play, seat: Seat, action: Action): void {
  const { phase, turn } = play.battle;
  play.battle.phase = { kind: 'turn' };
  if (phase.kind !== 'turn') answerQuestion(play, phase, seat, action);
  else if (turn?.kind === 'pirate') takeTurnAction(play, turn, action);
  proceed(play);
}

function answerQuestion(play: Play, phase: Phase, seat: Seat, action: Action): void {
  const gang = gangOf(play, seat);
  if (action.type === 'area') {
    gang.area = action.area;
    play.emit({ type: 'area-taken', seat, area: action.area });
  } else if (phase.kind === 'place' && action.type === 'place') {
    const figure = figureOf(play, phase.figure);
    figure.status = 'standing';
    figure.square = action.to;
    if (play.battle.round > 0) figure.wounds = Math.floor(healthOf(play, figure) * play.core.returnWounds);
    play.emit({ type: 'placed', figure: figure.id, square: action.to });
  } else if (phase.kind === 'boost') {
    const amount = action.type === 'boost' ? action.amount : 0;
    gang.destiny -= amount;
    if (amount > 0) play.emit({ type: 'boosted', seat, side: phase.side, amount });
    afterBoost(play, boosted(phase.roll, phase.side, amount), phase.side);
  } else if (phase.kind === 'rescue') {
    const cost = action.type === 'rescue' ? phase.cost : 0;
    gang.destiny -= cost;
    heal(play, figureOf(play, phase.blow.target), cost, cost);
    land(play, phase.blow);
  } else if (phase.kind === 'coin') {
    if (action.type === 'pay-coin') payCoin(play, seat, figureOf(play, phase.figure), phase.to);
    else noteIfWipedOut(play, seat);
  } else if (phase.kind === 'concede') {
    answerConcession(play, seat, action.type === 'concede', phase.survivor, phase.waiting);
  }
}

function takeTurnAction(play: Play, turn: PirateTurn, action: Action): void {
  if ('figure' in action) {
    play.battle.turn = spendAction(turn, action.figure);
    perform(play, action);
  } else if (action.type === 'heal') {
    gangOf(play, turn.seat).destiny--;
    heal(play, figureOf(play, action.target), 1, 1);
  } else if (action.type === 'extra-action') {
    gangOf(play, turn.seat).destiny--;
    play.battle.turn = { ...turn, extra: 'bought' };
    play.emit({ type: 'extra-action', seat: turn.seat, figure: turn.leader });
  } else {
    nextPirateTurn(play, turn.leader);
  }
}
