import type { ReadonlySignal, Signal } from '@preact/signals';
import type { Advice, BotLevel } from '@three-skulls/shared/engine/bots';
import type { Candidate } from '@three-skulls/shared/engine/choices';
import type { Measure } from '@three-skulls/shared/engine/findings';
import type { GameTypes, Progress, Result, Seat, SeatRange, View, Viewer } from '@three-skulls/shared/engine/game';
import type { SeatInfo } from '@three-skulls/shared/protocol/table';
import type { ComponentChildren } from 'preact';
import type { Picture } from '../ui/art/picture';
import type { Prompt } from '../connection/table-connection';

/** Whoever holds a seat, as a screen shows them. */
export interface Player extends Omit<SeatInfo, 'personId'> {
  /** The name to display. People with the same name are numbered. */
  readonly name: string;
  readonly look: number;
  readonly bot: BotLevel | null;
  readonly connected: boolean;
  /** At a slow table it is usual to be away. */
  readonly atSlowTable?: boolean;
}

/** A match at one step, as one viewer sees it. */
export interface Moment<Types extends GameTypes = GameTypes> {
  readonly step: number;
  readonly view: View<Types>;
  /** How this step came about. Empty after a jump. */
  readonly events: readonly Types['seenEvent'][];
  readonly result: Result | null;
  /** Every seat's own view, in a replay with all hands open. */
  readonly openHands: readonly Types['own'][] | null;
}

/** What playback needs from a game's scene. */
export interface AnimatedScene<Types extends GameTypes = GameTypes> {
  /** Animates the events that lead from `before` to `after`, and stops promptly on `skip`. `show` always follows. */
  animate(before: Moment<Types>, after: Moment<Types>, skip: AbortSignal): Promise<void>;
  /** Makes the scene right for this moment, whatever it showed before. */
  show(moment: Moment<Types>): void;
}

/** A word or a figure that a hint or a review pins on one answer. */
export interface Badge<Action = unknown> {
  readonly action: Action;
  /** The step at which it could be given. */
  readonly step: number;
  readonly tone: 'best' | 'equal' | 'worse' | 'played' | 'mistake';
  readonly text: string;
}

/** A match, live or replayed, as a game's screen gets it. A new match or viewer means a new feed and a new screen. */
export interface MatchFeed<Types extends GameTypes = GameTypes> {
  readonly rulesVersion: number;
  readonly options: Types['options'];
  readonly seat: Viewer;
  /** No prompt will ever come, even when it is this seat's move. */
  readonly isReplay?: true;
  readonly players: ReadonlySignal<readonly Player[]>;
  /** The last moment whose animation has ended. It may lag behind the server. */
  readonly shown: ReadonlySignal<Moment<Types>>;
  readonly animating: ReadonlySignal<boolean>;
  /** What can be answered now. `null` until its moment is shown, while paused, and once answered. */
  readonly prompt: ReadonlySignal<Prompt<Types['action']> | null>;
  /** An answer that the server has not yet confirmed, so that a tap shows at once on a slow connection. */
  readonly sent: ReadonlySignal<Types['action'] | null>;
  /** The hint taken for the open prompt. */
  readonly advice: ReadonlySignal<Advice<Types['action']> | null>;
  /** Set by the page, the most important first. A table draws those that its coach gives no subject for. */
  readonly badges: Signal<readonly Badge<Types['action']>[]>;
  /** Answers the open prompt. The page shows any refusal. */
  act(action: Types['action']): void;
  /** Jumps to the present. */
  skip(): void;
  /** Calls the scene's `show` at once, and its `animate` for each later step. Returns a function that detaches it. */
  attach(attached: AnimatedScene<Types>): () => void;
}

/** What a sentence about a match needs to know. */
export interface TextContext<Types extends GameTypes = GameTypes> {
  readonly rulesVersion: number;
  readonly options: Types['options'];
  readonly seat: Viewer;
  /** By seat. */
  readonly names: readonly string[];
  /** The view at the moment being described, or a later one. */
  readonly view: View<Types>;
}

/** One thing that a guided match teaches. Each id is shown once. */
export interface Lesson {
  readonly id: string;
  readonly text: string;
  /** What it is about. The page points at every element whose `data-subject` lists this name. */
  readonly subject?: string;
  /** It is about one question or window, and goes as soon as `teach` stops giving it. Others wait to be read. */
  readonly fleeting?: boolean;
}

export interface LoggedLine<Event = unknown> {
  /** Unique within a match. */
  readonly id: string;
  readonly text: string;
  /** About the table rather than the game, such as a clock that ran out. */
  readonly aside: boolean;
  /** What the sentence describes; `null` for an aside. */
  readonly event: Event | null;
}

export interface LogProps<Types extends GameTypes = GameTypes> {
  readonly lines: readonly LoggedLine<Types['seenEvent']>[];
  readonly context: TextContext<Types>;
}

/** Draws a log. It must keep every line's sentence for screen readers. */
export type DrawnLog<Types extends GameTypes = GameTypes> = { draw(props: LogProps<Types>): ComponentChildren }['draw'];

/** A game's words for hints and the review. Its context is always that of the seat that chooses. */
export interface Coach<Types extends GameTypes = GameTypes> {
  /** As the game's `searchMeasure`. */
  readonly measure: Measure;
  /** An answer in a few words, with no full stop, such as "Bid 2". */
  name(action: Types['action'], context: TextContext<Types>): string;
  /** A sentence on why `choice` is better than `other`, or with no other, why it is good. `null` if there is none. */
  why(
    choice: Candidate<Types['action']>,
    other: Candidate<Types['action']> | null,
    context: TextContext<Types>,
  ): string | null;
  /** The `data-subject` of each thing that an answer is made with, the chief one first. The page pins its badge there. */
  subjectsOf(action: Types['action'], context: TextContext<Types>): readonly string[];
}

/** A game's part of a match. Loaded on demand, with PixiJS. */
export interface GameScreen<Types extends GameTypes = GameTypes> {
  /** Fills the space under the top bar: the canvas, its buttons, and a line that says whose move it is. */
  Table(props: { readonly feed: MatchFeed<Types> }): ComponentChildren;
  /** Shown on the results page, under the podium. */
  Summary?(props: TextContext<Types> & { readonly result: Result }): ComponentChildren;
  /** One sentence that says why the match ended as it did. */
  explainResult?(result: Result, context: TextContext<Types>): string;
  /** What decided a seat's place, in a few words for the podium. Without it the podium shows points. */
  describeScore?(seat: Seat, result: Result, context: TextContext<Types>): string;
  /** A sentence for the log and the screen reader, or `null` for an event not worth one. */
  describe(event: Types['seenEvent'], context: TextContext<Types>): string | null;
  /** Fetched when the log is first opened. Without it, the log is a list of sentences. */
  loadLog?(): Promise<DrawnLog<Types>>;
  /** As the rules' `isOut`. The page offers such a player something better than waiting. */
  isOut?(seat: Seat, context: TextContext<Types>): boolean;
  /** After a prepared lesson: the match that the results page offers next. */
  sequel?(context: TextContext<Types>): { readonly label: string; readonly options: unknown } | null;
  /** Fetched with the first hint or review. */
  loadCoach(): Promise<Coach<Types>>;
  /** The lessons that apply now, most pressing first. */
  teach(prompt: Prompt<Types['action']> | null, context: TextContext<Types>): readonly Lesson[];
}

export interface OptionsProps<Options = unknown> {
  readonly options: Options;
  /** How many are seated. */
  readonly seats: number;
  /** `null` for anyone but the host. Rejects with the server's refusal. */
  readonly change: ((options: unknown) => Promise<void>) | null;
}

/** A named choice of options. */
export interface Setup {
  readonly id: string;
  readonly title: string;
  readonly blurb: string;
  /** Laid over the present options. */
  readonly options: Readonly<Record<string, unknown>>;
}

/** A game's pages outside a match. Loaded on demand, without PixiJS. */
export interface GamePages<Types extends GameTypes = GameTypes> {
  /** `options` is `null` away from a table. Outside a match there is no `rulesVersion`, and the current rules apply. */
  Rules(props: { readonly options: Types['options'] | null; readonly rulesVersion?: number }): ComponentChildren;
  /** Words for an option by its path, such as `deck.cannon`, or for one of its values. `null` hides it from the form. */
  optionLabel(path: string, options: Types['options'], value?: string): string | null;
  /** Offered by "Play the bots". The first is the usual one, and gives every option that any of them gives. */
  setups(): readonly Setup[];
  /** The lobby then offers the set-ups too, with the single options folded away beneath. */
  readonly foldsOptions?: boolean;
  /** For a game whose seats depend on its options. These come from the browser's storage, and may be anything. */
  seatsFor?(options: unknown): SeatRange;
  /** Words for one of the game's `standingQuestions`, to which the answer is always, when it is worth it, or never. */
  standingQuestionLabel?(id: string): string | null;
  /** Shown above the form that the options' schema gives, for what a plain field cannot explain. */
  Options?(props: OptionsProps<Types['options']>): ComponentChildren;
}

/** Keeps score for a game played with real cards. With a table's code and token, results join its standings. */
export interface ScorePad {
  Page(props: { readonly table: { readonly code: string; readonly token: string } | null }): ComponentChildren;
}

/** The words for one of the `RoundMeasure`s that a game's rules declare. */
export interface MeasureListing {
  readonly id: string;
  title(): string;
  note(): string;
}

/** A game as the registry holds it. It is part of the home page, so it stays small. */
export interface GameListing {
  readonly id: string;
  title(): string;
  blurb(): string;
  describeProgress(progress: Progress): string;
  /** Each gets a chart in the standings. */
  readonly measures?: readonly MeasureListing[];
  /** How a guided first match is set up. */
  readonly guide: { readonly options: unknown; readonly bots: number };
  /** The most that any options seat, where that is more than the default ones do. */
  readonly mostSeats?: number;
  /** How many bots a quick match has. */
  readonly quickBots: number;
  loadCover(): Promise<Picture>;
  loadScreen(): Promise<GameScreen>;
  loadPages(): Promise<GamePages>;
  loadScorePad?(): Promise<ScorePad>;
  /** Called as any page of the site loads, to post the results that the pad could not. */
  resumeScorePad?(): Promise<void>;
}
