import type { Action } from './actions';
import type { Event, SeenEvent } from './events';
import type { Pack } from './pack/types';
import type { Battle, Own, ScenarioNumber, State } from './state';

export interface SkullTalesOptions {
  /** `chosen` leaves it to the cheapest gang. `lesson` is the prepared first fight. */
  readonly scenario: 'chosen' | 'lesson' | ScenarioNumber;
  readonly pack: Pack;
}

export interface SkullTalesTypes {
  options: SkullTalesOptions;
  state: State;
  action: Action;
  event: Event;
  seenEvent: SeenEvent;
  shared: Battle;
  own: Own;
}
