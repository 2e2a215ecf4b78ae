import { viewOf } from '../../../engine/game';
import { range } from '../../../engine/lists';
import type { Random } from '../../../engine/random';
import type { Action, Deed } from '../actions';
import { boardOf } from '../board/board';
import type { Event } from '../events';
import { builtInPack } from '../pack/built-in';
import { line, look, pirate } from '../pack/own/builders';
import type { EnemyCard, EnemyLine, Pack, PirateCard, Scenario } from '../pack/types';
import { newFigure } from '../rules/deployment';
import { doneDrafting, lineUp } from '../rules/draft';
import { fieldOf, startPlay } from '../rules/field';
import { PASS, seatsAsked } from '../rules/questions';
import { nextPirateTurn } from '../rules/rounds';
import { skullTalesRules } from '../rules/rules';
import { CURRENT_VERSION } from '../rules/versions';
import { GOAL, type Battle, type Figure, type Gang, type ScenarioNumber, type State } from '../state';

type Condition = Partial<Pick<Figure, 'wounds' | 'gear' | 'goals' | 'guard' | 'asleep' | 'hurtBy'>>;
type PirateSpec = Partial<PirateCard> & Condition;
type EnemySpec = Partial<EnemyLine> & Partial<Pick<EnemyCard, 'behaviour' | 'rises'>> & Condition;

/**
 * `map` is drawn as in a pack, with or without its lines of edges, and a letter marks where that figure stands.
 * Pirates act in the order of their letters, unless given an Initiative. Squares are named like `C2`.
 */
export interface Position {
  map: string;
  /** By seat, from the least valuable gang up. */
  gangs: Record<string, PirateSpec>[];
  enemies?: Record<string, EnemySpec>;
  /** Of the rules; by default, the current one. */
  version?: number;
  scenario?: ScenarioNumber;
  round?: number;
  destiny?: number[];
  coins?: number[];
  points?: number[];
  loot?: Record<string, string>;
  setting?: Partial<Scenario>;
}

export const ROUNDS = 7;
const NUMBERS = { health: 4, movement: 3, strength: 2, melee: { dice: 2, damage: 1 } };

function framed(map: string) {
  const rows = map
    .split('\n')
    .map((row) => row.trim())
    .filter(Boolean);
  if (rows[0].startsWith('+')) return rows.join('\n');
  const lines = rows.map(
    (row) =>
      `|${row
        .split(/ +/)
        .map((square) => square.padEnd(2))
        .join(' ')}|`,
  );
  const frame = `${'+--'.repeat((lines[0].length - 1) / 3)}+`;
  return [frame, lines.join(`\n|${' '.repeat(frame.length - 2)}|\n`), frame].join('\n');
}

export function scenarioOf(map: string, setting: Partial<Scenario> = {}): Scenario {
  return {
    name: 'Test',
    text: '',
    rounds: ROUNDS,
    tiles: [],
    legend: [],
    sleepers: null,
    map: framed(map),
    ...setting,
  };
}

function packOf({ map, gangs, enemies = {}, setting }: Position): Pack {
  const pirates = gangs.flatMap((gang) => Object.entries(gang));
  const plain = { ...NUMBERS, title: '', cost: 30, agility: 2, intelligence: 2, skills: [], look: look({}) };
  const scenario = scenarioOf(map, setting);
  return {
    ...builtInPack(),
    pirates: pirates.map(([id, spec]) =>
      pirate({ ...plain, id, name: id, initiative: 130 - id.charCodeAt(0), ...spec }),
    ),
    enemies: Object.entries(enemies).map(([id, { behaviour = 'charge', rises = false, ...numbers }]) => {
      const normal = line({ ...NUMBERS, ...numbers });
      return { id, name: id, text: '', behaviour, rises, normal, hard: normal, look: look({}) };
    }),
    scenarios: [scenario, scenario, scenario],
  };
}

function conditionOf({ wounds = 0, gear = [], goals = 0, guard = 0, asleep = false, hurtBy = null }: Condition) {
  return { wounds, gear, goals, guard, asleep, hurtBy };
}

function battleOf(pack: Pack, spec: Position, square: (name: string) => number): Battle {
  const board = boardOf(pack.scenarios[0]);
  const standing = (card: string) => ({
    status: 'standing' as const,
    square: board.marks.find(({ mark }) => mark === card)!.square,
  });
  const order = range(spec.gangs.length);
  const gangs = spec.gangs.map((gang, seat): Gang => ({
    cards: Object.keys(gang).filter((id) => (gang[id].role ?? 'pirate') === 'pirate'),
    value: 80 + seat,
    area: seat,
    destiny: spec.destiny?.[seat] ?? 0,
    coins: spec.coins?.[seat] ?? 0,
    points: spec.points?.[seat] ?? 0,
  }));
  const pirates = lineUp(pack, gangs, order).map((figure) => ({
    ...figure,
    ...standing(figure.card),
    ...conditionOf(spec.gangs[figure.seat!][figure.card]),
  }));
  const enemies = Object.entries(spec.enemies ?? {}).map(([card, condition], index) => {
    const id = pirates.length + index;
    return {
      ...newFigure(id, card, null, id),
      ...standing(card),
      ...conditionOf(condition),
      post: standing(card).square,
    };
  });
  const loot = [
    ...board.goals.map((at) => ({ square: at, item: GOAL })),
    ...Object.entries(spec.loot ?? {}).map(([name, item]) => ({ square: square(name), item })),
  ];
  const { scenario = 3, round = 1, version = CURRENT_VERSION } = spec;
  const quiet = { version, discards: [], turn: null, volley: null, concessionRefused: false };
  return { phase: { kind: 'turn' }, scenario, round, gangs, order, figures: [...pirates, ...enemies], loot, ...quiet };
}

/** Shows these faces in turn, and fails a test that rolls more or fewer dice than it names. */
function loadedDice(faces: readonly number[]): Random & { left: number[] } {
  const left = [...faces];
  return {
    left,
    below() {
      if (left.length === 0) throw new Error(`More dice were rolled than ${JSON.stringify(faces)}.`);
      return left.shift()! - 1;
    },
  };
}

/** A small match at the start of a round. Only actions that the rules list can be taken. */
export function position(spec: Position) {
  const pack = packOf(spec);
  const rules = skullTalesRules(spec.version ?? CURRENT_VERSION, { pack, scenario: spec.scenario ?? 3 });
  const { width } = boardOf(pack.scenarios[0]);
  const square = (name: string) => (Number(name.slice(1)) - 1) * width + name.charCodeAt(0) - 65;
  const nameOf = (at: number) => `${String.fromCharCode(65 + (at % width))}${Math.floor(at / width) + 1}`;
  const play = startPlay(fieldOf(pack, battleOf(pack, spec, square)), loadedDice([]));
  nextPirateTurn(play, -1);
  let state: State = { battle: play.battle, drafters: range(spec.gangs.length).map(doneDrafting) };
  const events: Event[] = [];

  const figure = (card: string) => state.battle.figures.find((each) => each.card === card)!;
  const asked = () => seatsAsked(state.battle)[0];
  const actions = () => rules.actions(state, asked());

  /** Takes the one listed action that has these fields. */
  function take(wanted: Partial<Action> & Record<string, unknown>, dice: readonly number[] = []) {
    const fits = actions().filter((action) => Object.entries(wanted).every(([key, value]) => action[key] === value));
    if (fits.length !== 1) throw new Error(`${fits.length} listed actions fit ${JSON.stringify(wanted)}.`);
    apply(fits[0], dice);
  }

  function apply(action: Action, dice: readonly number[] = []) {
    const random = loadedDice(dice);
    const step = rules.apply(state, asked(), action, random);
    if (random.left.length > 0) throw new Error(`The dice ${JSON.stringify(random.left)} were never rolled.`);
    state = step.state;
    events.push(...step.events.map(({ changes: _, ...event }: Event & { changes?: unknown }) => event));
  }

  /** `aim` names a square or another figure. */
  function aimed(type: Deed['type'], aim?: string) {
    if (aim === undefined) return {};
    const isFigure = aim === aim.toLowerCase();
    if (type === 'skill' || type === 'use') return { at: isFigure ? figure(aim).square : square(aim) };
    return isFigure ? { target: figure(aim).id } : { [type === 'pick-up' ? 'from' : 'to']: square(aim) };
  }

  return {
    pack,
    question: () => ({ view: viewOf(rules, state, asked()), actions: actions() }),
    square,
    figure,
    events,
    take,
    actions,
    get battle() {
      return state.battle;
    },
    get field() {
      return fieldOf(pack, state.battle);
    },
    get result() {
      return rules.result(state);
    },
    get asked() {
      return { seat: asked(), about: state.battle.phase.kind, isInterrupt: rules.interrupt(state, asked()) !== null };
    },
    /** The Pirate whose turn it is. */
    get actor() {
      const { turn, figures } = state.battle;
      return turn?.kind === 'pirate' ? figures[turn.leader].card : null;
    },
    where: (card: string) => (figure(card).square < 0 ? null : nameOf(figure(card).square)),
    does(card: string, type: Deed['type'], aim?: string, dice?: number[], more = {}) {
      take({ type, figure: figure(card).id, ...aimed(type, aim), ...more } as Partial<Action>, dice);
    },
    /** The squares and figures at which a figure may aim this kind of action. */
    choices(card: string, type: Deed['type']) {
      const deeds = actions().filter(
        (action): action is Deed => action.type === type && action.figure === figure(card).id,
      );
      const aimOf = (deed: Deed) => {
        const at = deed['to'] ?? deed['at'] ?? deed['from'];
        return at === undefined ? (state.battle.figures[deed['target']]?.card ?? type) : nameOf(at);
      };
      return [...new Set(deeds.map(aimOf))].sort();
    },
    get canUndo() {
      return rules.ownView(state, asked()).canUndo === true;
    },
    undo: () => apply(rules.undo!(state, asked())!),
    pass: (dice?: number[]) => take(PASS, dice),
    endTurn: (dice?: number[]) => take({ type: 'end-turn' }, dice),
    /** Every Pirate yet to act ends their turn, and the Enemies roll these dice. */
    endRound(dice: number[] = []) {
      const isLast = () =>
        !state.battle.figures.some(
          ({ seat, status, leader }) => seat !== null && status === 'standing' && leader > state.battle.turn!['leader'],
        );
      while (!isLast()) take({ type: 'end-turn' });
      take({ type: 'end-turn' }, dice);
    },
    lootAt: (name: string) => state.battle.loot.filter((loot) => loot.square === square(name)).map(({ item }) => item),
    told: <Type extends Event['type']>(type: Type) =>
      events.filter((event): event is Event & { type: Type } => event.type === type),
  };
}
