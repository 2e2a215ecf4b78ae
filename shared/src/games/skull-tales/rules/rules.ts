import type { Interrupt, Result, Rules, Seat, Step, Viewer } from '../../../engine/game';
import { itemAt } from '../../../engine/lists';
import type { Random } from '../../../engine/random';
import type { Action } from '../actions';
import { applyChanges, changesBetween } from '../changes';
import type { Event, SeenEvent } from '../events';
import type { Pack } from '../pack/types';
import { SCENARIO_NUMBERS, type Own, type ScenarioNumber, type State } from '../state';
import type { SkullTalesOptions, SkullTalesTypes } from '../types';
import { setScenario } from './deployment';
import { deal, draft } from './draft';
import { copyOf, fieldOf, scenarioOf, startPlay } from './field';
import { SEATS } from './gangs';
import { imagine } from './imagine';
import { LESSON_SEATS, setUpLesson } from './lesson';
import { BOT_DELAY_MS, secondsToWatch } from './pace';
import { answer, answersOn, PASS, seatsAsked } from './questions';
import { proceed } from './rounds';
import { isWipedOut, standings } from './standings';
import { canUndo, stateAfter, undo } from './undo';

type TalesStep = Step<SkullTalesTypes>;

const DESTINY_SECONDS = 12;
/** A Coin or a concession can settle the match, so there is longer to think. */
const DECISIVE_SECONDS = 25;

export function skullTalesRules(version: number, options: SkullTalesOptions): Rules<SkullTalesTypes> {
  const { pack } = options;
  const isLesson = options.scenario === 'lesson';
  return {
    seats: isLesson ? LESSON_SEATS : SEATS,
    setup: (seats, random) => (isLesson ? setUpLesson(version, pack, random) : deal(version, pack, seats, random)),
    actions: (state, seat) => actionsOf(pack, state, seat),
    undo: (state, seat) => (canUndo(state, seat) ? { type: 'undo' } : null),
    apply: (state, seat, action, random) => apply(options, state, seat, action, random),
    sharedView: (state) => state.battle,
    ownView,
    redact,
    imagine: (view, random) => imagine(pack, view, random),
    interrupt,
    areChoicesPublic: () => true,
    secondsToWatch: (events, { battle }) =>
      secondsToWatch(events, battle.scenario === null ? null : fieldOf(pack, battle)),
    botDelayMs: BOT_DELAY_MS,
    isOut: ({ battle }, seat) => isWipedOut(battle, seat),
    progress: ({ battle }) => ({ at: battle.round, of: scenarioOf(pack, battle).rounds }),
    result: (state) => resultOf(pack, state),
    endings: { names: ['goal', 'rounds', 'conceded', 'no-pirates'], nameOf: endingOf },
  };
}

function ownView(state: State, seat: Seat): Own {
  const drafter = itemAt(state.drafters, seat);
  return canUndo(state, seat) ? { ...drafter, canUndo: true } : drafter;
}

function actionsOf(pack: Pack, { battle, drafters }: State, seat: Seat): Action[] {
  if (!seatsAsked(battle).includes(seat)) return [];
  if (battle.phase.kind === 'draft') return itemAt(drafters, seat).hand.map((card) => ({ type: 'draft', card }));
  if (battle.phase.kind === 'scenario') return SCENARIO_NUMBERS.map((scenario) => ({ type: 'scenario', scenario }));
  return answersOn(fieldOf(pack, battle));
}

function apply(
  { pack, scenario }: SkullTalesOptions,
  state: State,
  seat: Seat,
  action: Action,
  random: Random,
): TalesStep {
  if (action.type === 'undo') return undo(state, seat);
  if (action.type === 'scenario') return beginScenario(pack, state, action.scenario, seat, random);
  if (action.type === 'draft') {
    const drafted = draft(pack, state, seat, action.card, random);
    if (drafted.state.battle.phase.kind === 'draft' || typeof scenario !== 'number') return drafted;
    const begun = beginScenario(pack, drafted.state, scenario, null, random);
    return { state: begun.state, events: [...drafted.events, ...begun.events] };
  }
  const field = fieldOf(pack, state.battle);
  const events: Event[] = [];
  const reported = copyOf(state.battle);
  const play = startPlay(field, random, (event, battle) => {
    const changes = field.core.eventChanges && changesBetween(reported, battle);
    if (changes) applyChanges(reported, changes);
    events.push({ ...event, ...(changes && { changes }) });
  });
  answer(play, seat, action);
  return { state: stateAfter(state, play.battle, events), events };
}

function beginScenario(
  pack: Pack,
  state: State,
  scenario: ScenarioNumber,
  seat: Seat | null,
  random: Random,
): TalesStep {
  const field = fieldOf(pack, { ...state.battle, scenario, phase: { kind: 'turn' } });
  const events: Event[] = [{ type: 'scenario-set', seat, scenario }];
  const play = startPlay(field, random, (event) => events.push(event));
  setScenario(play);
  proceed(play);
  return { state: { ...state, battle: play.battle }, events };
}

/** The return type has no room for an event that is neither public nor handled here. */
function redact(event: Event, viewer: Viewer): SeenEvent {
  if (event.type !== 'drafted') return event;
  return { type: 'drafted', seat: event.seat, card: event.seat === viewer ? event.card : null };
}

/** Destiny and Coins are public, so a quick pass gives nothing away. */
function interrupt({ battle }: State, seat: Seat): Interrupt<Action> | null {
  const { phase, turn } = battle;
  if (!seatsAsked(battle).includes(seat)) return null;
  if (phase.kind === 'concede') return { pass: PASS, seconds: DECISIVE_SECONDS, concealSeconds: 0 };
  if (turn?.kind === 'pirate' && turn.seat === seat) return null;
  if (phase.kind === 'coin') return { pass: PASS, seconds: DECISIVE_SECONDS, concealSeconds: 0 };
  const asksForDestiny = phase.kind === 'boost' || phase.kind === 'rescue';
  return asksForDestiny ? { pass: PASS, seconds: DESTINY_SECONDS, concealSeconds: 0 } : null;
}

function resultOf(pack: Pack, { battle }: State): Result | null {
  if (battle.phase.kind !== 'over') return null;
  const table = standings(fieldOf(pack, battle));
  const places = table.map(({ place }) => place);
  return { winners: [places.indexOf(1)], places, scores: table.map(({ points }) => points) };
}

/** Each scenario's own way to win outright counts as `goal`. */
function endingOf({ battle: { phase } }: State): string {
  if (phase.kind !== 'over') throw new RangeError('The match has not ended.');
  return ['escape', 'all-goals', 'last-gang'].includes(phase.ending) ? 'goal' : phase.ending;
}
