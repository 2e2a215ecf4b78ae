import type { Bots, Question } from '../bots';
import type { GameTypes, Rules, Seat, Viewer } from '../game';
import type { Random } from '../random';

export interface Variant {
  readonly name: string;
  /** As a host would send them. */
  readonly options: unknown;
  /** By default, every number of seats that the rules allow. */
  readonly seats?: readonly number[];
}

/** What a game tells the conformance suite. It is written from the rulebook, without the game's views. */
export interface Conformance<Types extends GameTypes> {
  readonly variants: readonly Variant[];
  /** For each variant and number of seats. */
  readonly matches?: number;
  readonly maxSteps?: number;
  /** The costly checks run at every nth step. */
  readonly deepEvery?: number;
  /** Positions in each variant at which Hard is asked, as well as the quick bots. */
  readonly hardSamples?: number;
  /** By default, uniformly random. */
  play?(question: Question<Types>, random: Random, bots: Bots<Types>): Types['action'];
  /** Changes all that the viewer may not know. */
  scramble(state: Types['state'], viewer: Viewer, random: Random, options: Types['options']): Types['state'];
  /** Whatever is conserved, such as all the cards in order. */
  census(state: Types['state'], options: Types['options']): unknown;
  /** A choice that reveals nothing yet, such as a card laid face down. */
  isSecretChoice?(state: Types['state'], seat: Seat, action: Types['action']): boolean;
  /** An event that rightly shows this viewer something that was hidden. */
  disclosed?(event: Types['event'], viewer: Viewer): boolean;
  /** Any secret of this state. The suite leaks it, to prove that a leak would be noticed. */
  plantLeak(state: Types['state']): unknown;
}

/** One game under one set of options. */
export interface Subject<Types extends GameTypes> {
  readonly rules: Rules<Types>;
  readonly bots: Bots<Types>;
  readonly options: Types['options'];
  readonly spec: Conformance<Types>;
}
