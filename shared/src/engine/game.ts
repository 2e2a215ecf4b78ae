import type { ZodType } from 'zod';
import type { Bots } from './bots';
import type { Random } from './random';

/** A place in one match, counted clockwise from 0. */
export type Seat = number;

/** Who is looking: a seat, or `null` for a spectator. */
export type Viewer = Seat | null;

/** The types of one game, bundled so that the contract needs one parameter. All are plain JSON data. */
export interface GameTypes {
  options: unknown;
  state: unknown;
  action: unknown;
  event: unknown;
  /** An event as one viewer may see it. */
  seenEvent: unknown;
  /** What everyone may see. */
  shared: unknown;
  /** What only one seat may see. It names that seat, so that a view alone is enough for a bot. */
  own: unknown;
}

export interface View<Types extends GameTypes = GameTypes> {
  readonly shared: Types['shared'];
  /** `null` for a spectator. */
  readonly own: Types['own'] | null;
}

/** A new state, and the events that tell how it came about. */
export interface Step<Types extends GameTypes = GameTypes> {
  readonly state: Types['state'];
  readonly events: readonly Types['event'][];
}

export interface Result extends MeasuresMade {
  readonly winners: readonly Seat[];
  /** By seat, from 1. Seats that tie share the better place. */
  readonly places: readonly number[];
  /** By seat; `null` in a game that keeps no score. */
  readonly scores: readonly number[] | null;
  /** By seat, in a race that keeps no score: how far each got, such as their chests. */
  readonly reached?: readonly number[];
}

/**
 * Something that each seat makes or misses once a round. Its `id` names the fields that report it: `<id>Made` in a
 * result, `<id>ByRound` in a standing, and `<id>Hit` and `<id>Interval` in a simulation.
 */
export interface RoundMeasure {
  readonly id: string;
  /** Heads its column in a spreadsheet or a terminal. */
  readonly heading: string;
}

/** For each of a game's measures: by seat, then by round, whether it was made. */
export type MeasuresMade = Readonly<Record<`${string}Made`, readonly (readonly boolean[])[] | undefined>>;

/** A question put out of turn. It always has a countdown, and costs no clock time. */
export interface Interrupt<Action> {
  /** What silence means. */
  readonly pass: Action;
  readonly seconds: number;
  /** A pass is held back this long, so that a quick one does not give away an empty hand. */
  readonly concealSeconds: number;
}

/** `wisely` leaves it to the Normal bot's judgement. */
export const STANDING_CHOICES = ['always', 'wisely', 'never'] as const;
export type StandingChoice = (typeof STANDING_CHOICES)[number];

/** A kind of interrupt that a player at a slow table can answer beforehand. */
export interface StandingQuestion<Action = unknown> {
  readonly id: string;
  /** The first is the default. */
  readonly choices: readonly StandingChoice[];
  /** Whether this is an action that the question offers besides the pass. */
  covers(action: Action): boolean;
}

export interface SeatRange {
  readonly min: number;
  readonly max: number;
}

/** How far a match has come, in the game's own measure, such as round 3 of 10. */
export interface Progress {
  readonly at: number;
  readonly of: number;
}

/** The ways in which a match can end, which `simulate` counts. */
export interface Endings<State> {
  readonly names: readonly string[];
  /** Given only a state that has a result. */
  nameOf(state: State): string;
}

/** One game under one set of options. Every function is pure, and none changes what it is given. */
export interface Rules<Types extends GameTypes = GameTypes> {
  /** Filled in by `Game.rules`. */
  readonly version?: number;
  readonly seats: SeatRange;
  setup(seats: number, random: Random): Step<Types>;
  /** Empty when nothing is asked of this seat; never more than `MAX_ACTIONS`. */
  actions(state: Types['state'], seat: Seat): readonly Types['action'][];
  /**
   * The answer that takes back this seat's last move, while it may. It is legal but never listed, so that a program
   * which picks among `actions` cannot go round in circles. The rules must bound how often it is allowed.
   */
  undo?(state: Types['state'], seat: Seat): Types['action'] | null;
  /** Given only an action that `actions` or `undo` gave. */
  apply(state: Types['state'], seat: Seat, action: Types['action'], random: Random): Step<Types>;
  /** Lists what may be seen. Parts that are the same object as last time cost nothing to sync. */
  sharedView(state: Types['state']): Types['shared'];
  ownView(state: Types['state'], seat: Seat): Types['own'];
  /** `null` when the viewer may not know that it happened. */
  redact(event: Types['event'], viewer: Viewer): Types['seenEvent'] | null;
  /** One full state that this view could have come from. */
  imagine(view: View<Types>, random: Random): Types['state'];
  /** Set when what is asked of this seat is an interrupt window. */
  interrupt(state: Types['state'], seat: Seat): Interrupt<Types['action']> | null;
  /** How long these events take to watch, judged from public facts alone. Bots and countdowns wait for it. */
  secondsToWatch(events: readonly Types['event'][], after: Types['state']): number;
  /** How long a bot then pauses over each decision, where the table's usual pause does not suit. */
  readonly botDelayMs?: { readonly min: number; readonly max: number };
  /** Whether everyone can tell how many answers this seat has, so that a forced move gives nothing away. */
  areChoicesPublic?(state: Types['state'], seat: Seat): boolean;
  /** Whether a seat has been knocked out of a match that goes on. Everyone can see this. */
  isOut?(state: Types['state'], seat: Seat): boolean;
  progress(state: Types['state']): Progress;
  result(state: Types['state']): Result | null;
  readonly endings?: Endings<Types['state']>;
}

/** Something wrong in a content pack, and where. */
export interface PackFault {
  readonly line: number;
  readonly message: string;
}

/** How a game takes its content from a file that a host supplies. */
export interface PackSupport {
  /** The option that accepts the file's text. */
  readonly option: string;
  readonly mostBytes: number;
  /** A whole, sound pack to start from. */
  example(): string;
  check(text: string): readonly PackFault[];
}

/** One version of a game. Once released it never changes, since stored matches are replayed with it. */
export interface GameVersion<Types extends GameTypes = GameTypes> {
  /** Fills in every default, built-in content too, and accepts its own output unchanged. */
  readonly options: ZodType<Types['options']>;
  rules(options: Types['options']): Rules<Types>;
  bots(options: Types['options']): Bots<Types>;
}

/** What a game declares. `defineGame` adds the rest. */
export interface GameDefinition<Types extends GameTypes = GameTypes> {
  readonly id: string;
  readonly usualMinutes: { readonly from: number; readonly to: number };
  /** From version 1 up. New matches use the last. */
  readonly versions: readonly GameVersion<Types>[];
  /** What its playouts are valued in. Without it, the chance to win. */
  readonly searchMeasure?: 'points';
  readonly packs?: PackSupport;
  readonly measures?: readonly RoundMeasure[];
  readonly standingQuestions?: readonly StandingQuestion<Types['action']>[];
}

/** A game as the registry holds it. */
export interface Game<Types extends GameTypes = GameTypes> extends GameDefinition<Types> {
  /** The version that new matches use. */
  readonly rulesVersion: number;
  /** That version's options. The lobby's form is made from them. */
  readonly options: ZodType<Types['options']>;
  /** Throws for a version that the game does not have. */
  rules(version: number, options: Types['options']): Rules<Types>;
  /** The bots for the version that `rules` came from. */
  bots(rules: Rules<Types>, options: Types['options']): Bots<Types>;
}

export const MAX_ACTIONS = 1000;

export function viewOf<Types extends GameTypes>(
  rules: Rules<Types>,
  state: Types['state'],
  viewer: Viewer,
): View<Types> {
  return { shared: rules.sharedView(state), own: viewer === null ? null : rules.ownView(state, viewer) };
}

export function seenBy<Types extends GameTypes>(
  rules: Rules<Types>,
  events: readonly Types['event'][],
  viewer: Viewer,
): Types['seenEvent'][] {
  return events.map((event) => rules.redact(event, viewer)).filter((event) => event !== null);
}
