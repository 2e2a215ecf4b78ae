import { viewOf } from '@three-skulls/shared/engine/game';
import { bestBy, itemAt, range, sum } from '@three-skulls/shared/engine/lists';
import { rateOptions, sharesOf, type Features, type Network } from '@three-skulls/shared/engine/network';
import { chance, pick, type Random } from '@three-skulls/shared/engine/random';
import { normal } from '@three-skulls/shared/games/skull-tales/bots/normal';
import { prospectsOf, stageOf } from '@three-skulls/shared/games/skull-tales/bots/prospects';
import { rateFightActions } from '@three-skulls/shared/games/skull-tales/bots/rate-actions';
import { recruitOf, settingOf } from '@three-skulls/shared/games/skull-tales/bots/scouting';
import { skullTales } from '@three-skulls/shared/games/skull-tales/game';
import { fieldOf, startPlay, type Field } from '@three-skulls/shared/games/skull-tales/rules/field';
import { answer, seatsAsked } from '@three-skulls/shared/games/skull-tales/rules/questions';
import { standings } from '@three-skulls/shared/games/skull-tales/rules/standings';
import { SCENARIO_NUMBERS } from '@three-skulls/shared/games/skull-tales/state';
import { Learner } from './learner';
import { runCourse } from './lessons';

const MATCHES = 6000;
/** How often a pick is made by lot, so that the scout sees every Pirate. */
const BLIND_PICKS = 0.7;
/** How far the end of a match is believed, against the judge's own estimate of the next turn. */
const TRACE = 0.8;
const SEATS = [0, 1];
const { pack } = skullTales.options.parse({});
const RULES = SCENARIO_NUMBERS.map((scenario) => skullTales.rules(skullTales.rulesVersion, { pack, scenario }));

/** A match between two Normals. */
interface Example {
  readonly setting: Features;
  /** By seat, then by Pirate. */
  readonly gangs: readonly (readonly Features[])[];
  /** At the start of each Pirate's turn. */
  readonly turns: readonly { readonly stage: Features; readonly prospects: readonly Features[] }[];
  /** 1 if the first seat won, and otherwise 0. */
  readonly won: number;
}

/** Matches are slow to play, so each is learned from many times. */
export function trainSkullTales(random: Random): Record<string, Network> {
  const examples = range(MATCHES).map(() => fight(deployedField(random), random));
  const { setting, gangs, turns } = itemAt(examples, 0);
  const { stage, prospects } = itemAt(turns, 0);
  const judge = new Learner(stage.length + itemAt(prospects, 0).length, random);
  const scout = new Learner(setting.length + itemAt(gangs.flat(), 0).length, random);
  const teachJudge = (): number => judgeMatch(judge, pick(examples, random));
  runCourse({ learners: [judge], lessons: 6 * MATCHES, batch: 16, rate: 0.006, teach: teachJudge });
  const teachScout = (): number => scoutMatch(scout, pick(examples, random));
  runCourse({ learners: [scout], lessons: 10 * MATCHES, batch: 128, rate: 0.004, teach: teachScout });
  return { judge: judge.network, scout: scout.network };
}

function deployedField(random: Random): Field {
  const rules = pick(RULES, random);
  let { state } = rules.setup(SEATS.length, random);
  while (state.battle.round === 0) {
    const seat = itemAt(seatsAsked(state.battle), 0);
    const question = { view: viewOf(rules, state, seat), actions: rules.actions(state, seat) };
    const isBlind = state.battle.phase.kind === 'draft' && chance(BLIND_PICKS, random);
    const action = isBlind ? pick(question.actions, random) : normal(pack, question, random);
    ({ state } = rules.apply(state, seat, action, random));
  }
  return fieldOf(pack, state.battle);
}

function fight(field: Field, random: Random): Example {
  const play = startPlay(field, random);
  const { battle } = play;
  const turns = [];
  for (let [asked] = seatsAsked(battle); asked !== undefined; [asked] = seatsAsked(battle)) {
    if (battle.phase.kind === 'turn' && battle.turn?.kind === 'pirate' && battle.turn.takenBy.length === 0)
      turns.push({ stage: stageOf(play), prospects: SEATS.map((seat) => prospectsOf(play, seat)) });
    answer(play, asked, bestBy(rateFightActions(play, asked), ({ worth }) => worth).action);
  }
  return {
    setting: settingOf(battle.scenario ?? 1),
    gangs: battle.gangs.map(({ cards }) => cards.map((id) => recruitOf(field.cards, id))),
    turns,
    won: Number(itemAt(standings(play), 0).place === 1),
  };
}

/** By temporal differences. Gives the mean squared error. */
function judgeMatch(judge: Learner, { turns, won }: Example): number {
  let [outcome, squares] = [won, 0];
  for (const { stage, prospects } of turns.toReversed()) {
    const expected = itemAt(sharesOf(rateOptions(judge.network, stage, prospects)), 0);
    judge.push(stage, prospects, [outcome - expected, expected - outcome]);
    outcome = expected + TRACE * (outcome - expected);
    squares += (won - expected) ** 2;
  }
  return squares / turns.length;
}

/** Gives the squared error. */
function scoutMatch(scout: Learner, { setting, gangs, won }: Example): number {
  const ratings = gangs.map((gang) => sum(rateOptions(scout.network, setting, gang)));
  const error = won - itemAt(sharesOf(ratings), 0);
  gangs.forEach((gang, seat) => {
    const pushes = gang.map(() => (seat === 0 ? error : -error));
    scout.push(setting, gang, pushes);
  });
  return error ** 2;
}
