import { batch, computed, effect, signal, untracked, type ReadonlySignal, type Signal } from '@preact/signals';
import { sameJson } from '@three-skulls/shared/engine/json';
import type { Action } from '@three-skulls/shared/games/skull-tales/actions';
import type { Square } from '@three-skulls/shared/games/skull-tales/board/types';
import { figureOf, figureOn, type Field } from '@three-skulls/shared/games/skull-tales/rules/field';
import type { Figure, FigureId } from '@three-skulls/shared/games/skull-tales/state';
import type { Feed } from '../feed';
import { destinySetting, automaticAnswer } from './destiny-setting';
import { isDeed, stepsOf, type Offer, type Situation } from './offers';
import { confirms, NOTHING, opening, withAction, withSquare, withTool, type Selection } from './selection';
import type { Tool } from './tools';
import { unfinishedIn, type Unfinished } from './unfinished';

export type PlannerFeed = Pick<Feed, 'prompt' | 'sent' | 'advice' | 'act'>;

/** What the player is looking at and planning. The map and the panels both read it, and both drive it. */
export interface Planner {
  /** `null` unless the player has something to answer by hand. */
  readonly situation: ReadonlySignal<Situation | null>;
  readonly selection: ReadonlySignal<Selection>;
  /** The plan that was confirmed, until the server's answer is animated. */
  readonly underway: ReadonlySignal<Offer | null>;
  readonly inspected: Signal<FigureId | null>;
  /** Set while the player is being asked whether they really mean to end the turn. */
  readonly unfinished: ReadonlySignal<Unfinished | null>;
  tap(square: Square): void;
  pickTool(tool: Tool): void;
  pickOffer(offer: Offer): void;
  /** Gives the orders to the other one of a duo. */
  pickFigure(figure: FigureId): void;
  readonly takeBack: () => void;
  readonly confirm: () => void;
  /** Asks first, if something useful would be left undone. */
  readonly endTurn: () => void;
  /** Starts following the feed. Returns a function that stops. */
  follow(): () => void;
}

/** `field` is that of the moment shown. */
export function createPlanner(feed: PlannerFeed, field: ReadonlySignal<Field>): Planner {
  const selection = signal(NOTHING);
  const preferred = signal<FigureId | null>(null);
  const inspected = signal<FigureId | null>(null);
  const confirmed = signal<{ readonly plan: Offer; readonly promptId: string } | null>(null);
  /** The action that follows a confirmed Move, to be sent when the next prompt allows it. */
  const sequel = signal<Action | null>(null);

  const unfinished = signal<Unfinished | null>(null);

  const asked = computed((): Situation | null => {
    const actions = feed.prompt.value?.actions;
    return actions
      ? { field: field.value, actions, figure: orderedFigure(field.value, actions, preferred.value) }
      : null;
  });
  const automatic = computed(() => {
    if (asked.value === null) return null;
    const isNextPrompt = feed.prompt.value?.id !== confirmed.value?.promptId;
    const next = isNextPrompt ? asked.value.actions.find((action) => sameJson(action, sequel.value)) : undefined;
    return next ?? automaticAnswer(asked.value, destinySetting.value);
  });
  const situation = computed(() => (automatic.value === null ? asked.value : null));

  function takeBack(): void {
    unfinished.value = null;
    selection.value = situation.value === null ? NOTHING : opening(situation.value);
    if (situation.value !== null || feed.sent.value !== null) inspected.value = null;
  }

  function confirm(): void {
    const { plan } = selection.value;
    const prompt = feed.prompt.value;
    const [first, second = null] = plan === null ? [] : stepsOf(plan);
    if (plan === null || prompt === null || first === undefined) return;
    batch(() => {
      confirmed.value = { plan, promptId: prompt.id };
      sequel.value = second;
      feed.act(first);
    });
  }

  function endTurn(): void {
    if (situation.value === null) return;
    const undone = unfinished.value === null ? unfinishedIn(situation.value) : null;
    takeBack();
    if (undone === null) feed.act({ type: 'end-turn' });
    else unfinished.value = undone;
  }

  function tap(square: Square): void {
    unfinished.value = null;
    const now = situation.value;
    const occupant = figureOn(field.value, square);
    inspected.value = occupant?.id ?? null;
    if (now === null) selection.value = { ...NOTHING, square };
    else if (confirms(selection.value, square)) confirm();
    else if (occupant !== null && selection.value.tool === null && isPartner(now, occupant))
      preferred.value = occupant.id;
    else {
      selection.value = withSquare(now, selection.value, square);
      if (selection.value.plan?.action.type === 'place') confirm();
    }
  }

  /** Runs when the prompt changes, and drops whatever was planned for the previous one. */
  function answerOrAsk(): void {
    const [now, answer] = [asked.value, automatic.value];
    untracked(() => {
      if (now !== null) sequel.value = null;
      if (answer !== null) feed.act(answer);
      else if (now !== null) confirmed.value = null;
      takeBack();
      // A hint may have brought this about, by turning to the figure that it is for.
      planAdvice();
    });
  }

  function planAdvice(): void {
    const [now, action] = [situation.value, feed.advice.value?.action];
    if (now !== null && action !== undefined) selection.value = withAction(now, action);
  }

  function showAdvice(): void {
    const action = feed.advice.value?.action;
    if (action === undefined) return;
    untracked(() => {
      if (isDeed(action)) preferred.value = action.figure;
    });
    planAdvice();
  }

  return {
    situation,
    selection,
    underway: computed(() => (feed.sent.value === null ? null : (confirmed.value?.plan ?? null))),
    inspected,
    unfinished,
    endTurn: () => batch(endTurn),
    tap: (square) => batch(() => tap(square)),
    pickTool(tool) {
      unfinished.value = null;
      if (situation.value === null || sameJson(tool, selection.value.tool)) takeBack();
      else selection.value = withTool(situation.value, tool);
    },
    pickOffer: (plan) => (selection.value = { ...selection.value, square: null, plan, refusal: null }),
    pickFigure: (figure) => (preferred.value = figure),
    takeBack,
    confirm,
    follow() {
      const stops = [effect(answerOrAsk), effect(showAdvice)];
      return () => stops.forEach((stop) => stop());
    },
  };
}

/** The figures that the prompt has orders for: one, or both of a duo. */
export function figuresToOrder(actions: readonly Action[]): FigureId[] {
  return [...new Set(actions.filter(isDeed).map(({ figure }) => figure))];
}

function isPartner({ actions, figure }: Situation, other: Figure): boolean {
  return other.id !== figure?.id && figuresToOrder(actions).includes(other.id);
}

function orderedFigure(field: Field, actions: readonly Action[], preferred: FigureId | null): Figure | null {
  const { battle } = field;
  if (battle.phase.kind === 'place') return figureOf(field, battle.phase.figure);
  const able = figuresToOrder(actions);
  const leader = battle.turn?.kind === 'pirate' ? battle.turn.leader : undefined;
  const standing = battle.figures.find((figure) => figure.leader === leader && figure.status === 'standing');
  const id = able.find((figure) => figure === preferred) ?? able[0] ?? standing?.id;
  return id === undefined ? null : figureOf(field, id);
}
