import type { Seat } from '../../../engine/game';
import type { Ending } from '../state';
import type { Play } from './field';
import { goalsHeld, seatsInPlay } from './standings';

export function finish({ battle, emit }: Play, ending: Ending, winner: Seat | null): void {
  battle.phase = { kind: 'over', ending, winner };
  battle.turn = null;
  battle.volley = null;
  emit({ type: 'ended', ending });
}

/** Ends the match, or offers to, if the board calls for it. Says whether it did. */
export function stopIfDecided(play: Play): boolean {
  const { battle, board } = play;
  const [survivor, rival] = seatsInPlay(battle);
  const collector =
    battle.scenario === 2 ? battle.order.find((seat) => goalsHeld(play, seat) === board.goals.length) : undefined;

  if (collector !== undefined) finish(play, 'all-goals', collector);
  else if (survivor === undefined) finish(play, 'no-pirates', null);
  else if (rival !== undefined || battle.concessionRefused) return false;
  else if (battle.scenario === 3) finish(play, 'last-gang', survivor);
  else if (battle.turn !== null && !play.core.concedeMidRound) return false;
  else battle.phase = { kind: 'concede', survivor, waiting: battle.order.filter((seat) => seat !== survivor) };
  return true;
}

/** The match ends only if every beaten gang concedes. */
export function answerConcession(
  play: Play,
  seat: Seat,
  concedes: boolean,
  survivor: Seat,
  asked: readonly Seat[],
): void {
  const waiting = asked.filter((other) => other !== seat);
  play.emit({ type: concedes ? 'conceded' : 'played-on', seat });
  if (!concedes) play.battle.concessionRefused = true;
  else if (waiting.length > 0) play.battle.phase = { kind: 'concede', survivor, waiting };
  else finish(play, 'conceded', survivor);
}
