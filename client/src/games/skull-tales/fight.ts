import { computed, signal, type ReadonlySignal, type Signal } from '@preact/signals';
import type { Action } from '@three-skulls/shared/games/skull-tales/actions';
import type { Square } from '@three-skulls/shared/games/skull-tales/board/types';
import { fieldOf, type Field } from '@three-skulls/shared/games/skull-tales/rules/field';
import type { Badge } from '../../kit';
import type { Feed } from './feed';
import { narrowed, NO_POSSIBILITIES, possibilitiesOf, type Possibilities } from './planning/marks';
import type { Offer } from './planning/offers';
import { createPlanner, type Planner } from './planning/planner';
import type { Camera } from './scene/camera';

/** What the map and the panels round it share. */
export interface Fight {
  readonly feed: Feed;
  readonly planner: Planner;
  readonly possibilities: ReadonlySignal<Possibilities>;
  /** The likeliest attack on each foe, whichever tool is in hand. */
  readonly attacks: ReadonlySignal<readonly Offer[]>;
  /** The field of the last moment whose animation has ended. */
  readonly shown: ReadonlySignal<Field>;
  /** The field as it is on screen, which changes event by event during an animation. */
  readonly staged: Signal<Field>;
  /** What a hint or a review marks on the moment shown. */
  readonly badges: ReadonlySignal<readonly Badge<Action>[]>;
  /** The latest sentences about what happened, oldest first. */
  readonly story: Signal<readonly string[]>;
  /** The square under the mouse. */
  readonly hovered: Signal<Square | null>;
  /** The square under the keyboard's cursor, while the map has the focus. */
  readonly cursor: Signal<Square | null>;
  readonly showsThreats: Signal<boolean>;
  readonly showsSight: Signal<boolean>;
  /** `null` until the canvas is ready. */
  readonly camera: Signal<Camera | null>;
}

/** For a match whose scenario is set. */
export function createFight(feed: Feed): Fight {
  const { pack } = feed.options;
  const first = fieldOf(pack, feed.shown.peek().view.shared);
  // Winding a replay back to the draft reads this once more, with no battle, before the map is unmounted.
  const field = computed(() => {
    const battle = feed.shown.value.view.shared;
    return battle.scenario === null ? first : fieldOf(pack, battle);
  });
  const planner = createPlanner(feed, field);
  const all = computed(() => (planner.situation.value ? possibilitiesOf(planner.situation.value) : NO_POSSIBILITIES));
  return {
    feed,
    planner,
    possibilities: computed(() => narrowed(all.value, planner.selection.value)),
    attacks: computed(() => all.value.attacks),
    shown: field,
    staged: signal(first),
    badges: computed(() => feed.badges.value.filter(({ step }) => step === feed.shown.value.step)),
    story: signal([]),
    hovered: signal(null),
    cursor: signal(null),
    showsThreats: signal(false),
    showsSight: signal(false),
    camera: signal(null),
  };
}
