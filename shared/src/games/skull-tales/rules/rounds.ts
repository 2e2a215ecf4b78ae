import { rollDie } from '../../../engine/random';
import type { EnemyTurn, FigureId } from '../state';
import { nextDeployment } from './deployment';
import { finish, stopIfDecided } from './ending';
import { chooseEnemyMove } from './enemy-moves';
import { figureOf, isFree, isStanding, type Play } from './field';
import { bringGoalsHome } from './items';
import { continueVolley, perform } from './perform';
import { ACTIONS, beginPirateTurn, hasAnythingLeft } from './turns';

const RISING_FACE = 5;
const NOBODY: FigureId = -1;

/** Plays out all that needs no decision, such as the Enemies' turn, until a seat must be asked or the match is over. */
export function proceed(play: Play): void {
  const { battle } = play;
  bringGoalsHome(play);
  while (battle.phase.kind === 'turn' && !stopIfDecided(play)) {
    const { turn, volley } = battle;
    if (volley) continueVolley(play, volley);
    else if (turn === null) beginRound(play);
    else if (turn.kind === 'enemy') takeEnemyAction(play, turn);
    else if (hasAnythingLeft(play, turn)) return;
    else nextPirateTurn(play, turn.leader);
  }
}

/** Figures are listed in the order in which they act. */
export function nextPirateTurn(play: Play, after: FigureId): void {
  for (const figure of play.battle.figures) {
    if (figure.seat !== null && figure.leader > after && isStanding(figure)) {
      return beginPirateTurn(play, figure.leader, figure.seat);
    }
  }
  play.battle.turn = { kind: 'enemy', figure: NOBODY, actions: 0, target: null };
  play.emit({ type: 'enemies-began' });
  raiseTheFallen(play);
  nextEnemyTurn(play, NOBODY);
}

function beginRound(play: Play): void {
  const { battle } = play;
  const deployment = nextDeployment(battle);
  if (deployment) {
    battle.phase = deployment;
    return;
  }
  battle.round++;
  play.emit({ type: 'round-began', round: battle.round });
  nextPirateTurn(play, NOBODY);
}

function raiseTheFallen(play: Play): void {
  for (const figure of play.battle.figures) {
    if (figure.status !== 'fallen' || !isFree(play, figure.square)) continue;
    const die = rollDie(play.random);
    const rose = die >= RISING_FACE;
    if (rose) figure.status = 'standing';
    play.emit({ type: 'rise-rolled', figure: figure.id, die, rose });
  }
}

function nextEnemyTurn(play: Play, after: FigureId): void {
  const { battle, scenario } = play;
  const enemy = battle.figures.find(
    (figure) => figure.seat === null && figure.id > after && isStanding(figure) && !figure.asleep,
  );
  if (enemy) battle.turn = { kind: 'enemy', figure: enemy.id, actions: ACTIONS, target: null };
  else if (battle.round === scenario.rounds) finish(play, 'rounds', null);
  else battle.turn = null;
}

function takeEnemyAction(play: Play, turn: EnemyTurn): void {
  const move = turn.actions > 0 ? chooseEnemyMove(play, figureOf(play, turn.figure), turn.actions) : null;
  if (move === null) return nextEnemyTurn(play, turn.figure);
  const { deed, choice } = move;
  play.battle.turn = { ...turn, actions: turn.actions - 1, target: choice?.target.id ?? null };
  if (choice && choice.target.id !== turn.target) {
    const { target, among, by } = choice;
    play.emit({ type: 'targeted', figure: turn.figure, target: target.id, among, by });
  }
  perform(play, deed);
}
