import { chooserOf, type Chooser, type Features, type Network } from '@three-skulls/shared/engine/network';
import { fastRandom, pick, type Random } from '@three-skulls/shared/engine/random';
import { actionsOf } from '@three-skulls/shared/games/skullywugs/actions';
import { DEFAULT_OPTIONS } from '@three-skulls/shared/games/skullywugs/default-options';
import { deal, perform } from '@three-skulls/shared/games/skullywugs/play';
import { playOne, playOut, playToTurnOf, shareOfWin } from '@three-skulls/shared/games/skullywugs/playout';
import { optionOf, positionOf, situationOf } from '@three-skulls/shared/games/skullywugs/tactics';
import { startStep, type WorkingState } from '@three-skulls/shared/games/skullywugs/working-state';
import { Learner } from './learner';
import { runCourse, teachChances, teachOptions } from './lessons';

const SEATS = [2, 2, 2, 2, 3, 4];
const SEAT = 0;
const MATCHES = 80_000;
/** A match that lasts longer counts as lost, so that the player does not learn to sit on its cards. */
const MAX_TURNS = 70;
/** A point of rating stands for this much chance to win. */
const RATING_UNIT = 0.04;
const TRACE = 0.5;

/** Both learn together in matches against Normals: the judge from how they end, and the player from the judge. */
export function trainSkullywugs(random: Random): Record<string, Network> {
  const newTable = (): WorkingState =>
    startStep(deal(pick(SEATS, random), DEFAULT_OPTIONS, random).state, DEFAULT_OPTIONS, random);
  const sample = newTable();
  const features = [...situationOf(sample, SEAT), ...optionOf({ type: 'swap' }, sample, SEAT)];
  const player = new Learner(features.length, random);
  const judge = new Learner(positionOf(sample, SEAT).length, random);
  const teach = (): number => learnFromMatch(newTable(), player, judge, random);
  runCourse({ learners: [player, judge], lessons: MATCHES, batch: 16, rate: 0.008, teach });
  return { player: player.network, judge: judge.network };
}

function learnFromMatch(table: WorkingState, player: Learner, judge: Learner, random: Random): number {
  const choose = chooserOf(player.network);
  const learn: Chooser = (situation, options) => {
    const seed = random.below(2 ** 31);
    const values = actionsOf(table, SEAT).map((action) => {
      const trial = startStep(table, DEFAULT_OPTIONS, fastRandom(seed));
      perform(trial, SEAT, action);
      return playOut(trial, SEAT, { choose, judge: judge.network, turns: 0 }, random) / RATING_UNIT;
    });
    teachOptions(player, situation, options, values);
    return choose(situation, options);
  };
  const positions: Features[] = [];
  while (playToTurnOf(table, SEAT, learn, random) && table.turn < MAX_TURNS) {
    positions.push(positionOf(table, SEAT));
    playOne(table, SEAT, learn, random);
  }
  const won = table.phase.kind === 'over' ? shareOfWin(table, SEAT) : 0;
  teachChances(judge, positions, won, TRACE);
  return won;
}
