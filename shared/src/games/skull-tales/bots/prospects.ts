import type { Seat } from '../../../engine/game';
import { itemAt, sum } from '../../../engine/lists';
import type { Features } from '../../../engine/network';
import { walkBetween } from '../board/distances';
import { pirateCard } from '../pack/cards';
import { foesOf, gangOf, isStanding, type Field } from '../rules/field';
import { isInOwnArea } from '../rules/items';
import { foesBeside } from '../rules/movement';
import { goalsHeld } from '../rules/standings';
import { healthLeft, isPet, statOf } from '../rules/stats';
import { ACTIONS } from '../rules/turns';
import { coinsToSpend } from '../rules/wounds';
import { GOAL, type Figure } from '../state';
import { homeOf, movementLeft } from './missions';
import { meanWounds } from './recruiting';
import { gearWorth, timeLeft } from './worth';

// What the judge is told of a fight. The divisors only keep the figures near 1.
// After a change, run `npm run train skull-tales`.

/** Something this many points of movement away counts for half of what it would at hand. */
const HALF_DISTANCE = 7;
/** A figure with no more Health than this may well fall to one blow. */
const FRAIL = 3;
/** Stands for `flightOf` in a gang that does not hold the raid's Goal. */
const NO_FLIGHT = [0, 0, 0, 0, 0, 0, 0];

/** What is the same for every gang. */
export function stageOf(field: Field): Features {
  const { scenario, round } = field.battle;
  const late = 1 - timeLeft(field);
  return [
    Number(scenario === 1),
    Number(scenario === 2),
    Number(scenario === 3),
    late,
    Number(round === field.scenario.rounds),
  ];
}

/** What one gang has, and how near it is to the scenario's aim. */
export function prospectsOf(field: Field, seat: Seat): Features {
  const crew = field.battle.figures.filter((figure) => figure.seat === seat && figure.status !== 'out');
  const bearers = crew.filter((figure) => isStanding(figure) && !isPet(field, figure));
  return takingsOf(field, seat).concat(
    strengthOf(field, seat, crew),
    raidOf(field, seat, bearers),
    legacyOf(field, seat, bearers),
  );
}

/** Points weigh more as time runs out, and little where a Goal counts first. */
function takingsOf(field: Field, seat: Seat): Features {
  const { points, coins } = gangOf(field, seat);
  const score = (points + coins) / 6;
  return [score, score * (1 - timeLeft(field)), field.battle.scenario === 3 ? score : 0];
}

/** Strength weighs less as time runs out. */
function strengthOf(field: Field, seat: Seat, crew: readonly Figure[]): Features {
  const gang = gangOf(field, seat);
  const standing = crew.filter(isStanding);
  const leaders = crew.filter(({ id, leader }) => id === leader);
  const { turn } = field.battle;
  const time = Math.sqrt(timeLeft(field));
  const total = (figures: readonly Figure[], rate: (figure: Figure) => number): number => time * sum(figures.map(rate));
  return [
    (time * gang.destiny) / 3,
    (time * coinsToSpend(gang)) / 2,
    (time * leaders.length) / 2,
    (time * (crew.length - leaders.length)) / 2,
    total(crew, (figure) => healthLeft(field, figure)) / 15,
    total(leaders, ({ card }) => meanWounds(pirateCard(field.cards, card))) / 4,
    total(leaders, ({ card }) => Number(pirateCard(field.cards, card).ranged !== null)) / 2,
    total(leaders, (figure) => statOf(field, figure, 'movement') - 6) / 3,
    total(crew, (figure) => statOf(field, figure, 'defence')) / 3,
    total(crew, (figure) => sum(figure.gear.map((id) => gearWorth(field, figure, id)))) / 5,
    standing.filter((figure) => healthLeft(field, figure) <= FRAIL).length / 2,
    standing.filter((figure) => foesBeside(field, figure) > 0).length / 2,
    leaders.filter(({ id }) => turn?.kind === 'pirate' && id >= turn.leader).length / 2,
  ];
}

function raidOf(field: Field, seat: Seat, bearers: readonly Figure[]): Features {
  const { loot, figures, scenario } = field.battle;
  const goal = loot.find(({ item }) => item === GOAL) ?? figures.find(({ goals }) => goals > 0);
  const racers = scenario === 1 && goal ? bearers : [];
  const nearnesses = racers.map(({ square }) => nearness(walkBetween(field.board, square, goal?.square ?? square)));
  const carrier = racers.find(({ goals }) => goals > 0);
  return [sum(nearnesses), Math.max(0, ...nearnesses)].concat(carrier ? flightOf(field, seat, carrier) : NO_FLIGHT);
}

function flightOf(field: Field, seat: Seat, carrier: Figure): Features {
  const distance = wayHome(field, seat, carrier);
  const pursuers = foesOf(field, carrier).map(({ square }) => walkBetween(field.board, square, carrier.square));
  return [
    1,
    2 * nearness(distance),
    Number(distance < ACTIONS * statOf(field, carrier, 'movement')),
    Number(distance < movementLeft(field, carrier)),
    healthLeft(field, carrier) / 8,
    foesBeside(field, carrier),
    sum(pursuers.map((each) => nearness(each) ** 2)) / 2,
  ];
}

function legacyOf(field: Field, seat: Seat, bearers: readonly Figure[]): Features {
  const held = goalsHeld(field, seat);
  const fetchers = field.battle.scenario === 2 ? bearers : [];
  let [onTheWay, nearHome, stranded, inReach] = [0, 0, 0, 0];
  for (const carrier of fetchers.filter(({ goals }) => goals > 0)) {
    const distance = wayHome(field, seat, carrier);
    if (distance < movementLeft(field, carrier)) onTheWay += carrier.goals;
    else stranded += carrier.goals;
    nearHome += carrier.goals * nearness(distance);
  }
  for (const { item, square } of field.battle.loot) {
    if (item !== GOAL || fetchers.length === 0 || isInOwnArea(field, itemAt(fetchers, 0), square)) continue;
    inReach += nearness(Math.min(...fetchers.map((figure) => walkBetween(field.board, figure.square, square))));
  }
  return [held, held * (1 - timeLeft(field)), onTheWay, nearHome, stranded, inReach * timeLeft(field)];
}

function wayHome(field: Field, seat: Seat, { square }: Figure): number {
  return walkBetween(field.board, square, homeOf(field, seat, square));
}

function nearness(distance: number): number {
  return HALF_DISTANCE / (HALF_DISTANCE + distance);
}
