import { computed, effect } from '@preact/signals';
import { squaresStruckFrom } from '@three-skulls/shared/games/skull-tales/advice/strikes';
import { figureOf, figureOn, isStanding } from '@three-skulls/shared/games/skull-tales/rules/field';
import type { Container } from 'pixi.js';
import { createPieces, type Stage } from '../../../kit/stage';
import { CURSOR, HOVER } from '../art/marks';
import type { Fight } from '../fight';
import { fieldAfter } from '../planning/forecast';
import { outlineOf } from '../planning/marks';
import type { Offer } from '../planning/offers';
import { withSquare } from '../planning/selection';
import { badgeMarks, choiceMarks } from './badges';
import { rangeMarks } from './danger';
import { allIntentMarks, allThreatMarks, foeMarks } from './danger-markings';
import { LAYERS } from './layers';
import { aimMarks, areaMarks, planMarks, reachMarks, sightMarks } from './overlays';
import { actorOf } from './staging';
import { keyed, onSquares, type Mark } from './strokes';

/** Keeps every mark on the map in step with what the player is planning and looking at. Returns a function that stops. */
export function mark(stage: Stage, world: Container, fight: Fight): () => void {
  const { feed, planner, staged, hovered, cursor } = fight;

  /** The plan, or else what a tap would plan where the player is pointing. */
  const drawnPlan = computed((): Offer | null => {
    const [situation, selection] = [planner.situation.value, planner.selection.value];
    const pointed = cursor.value ?? hovered.value;
    if (situation === null) return feed.animating.value ? null : planner.underway.value;
    const isUndecided = selection.plan === null || selection.plan.action.type === 'place';
    return (isUndecided && pointed !== null ? withSquare(situation, selection, pointed).plan : null) ?? selection.plan;
  });

  const watched = computed(() => {
    const pointed = cursor.value ?? hovered.value;
    const inspected = planner.inspected.value === null ? null : figureOf(staged.value, planner.inspected.value);
    return (pointed === null ? null : figureOn(staged.value, pointed)) ?? inspected;
  });

  /** The foe whose reach is shown in place of the player's own. Pointing at one is enough until a plan is made. */
  const watchedFoe = computed(() => {
    const figure = watched.value;
    if (figure === null || feed.animating.value || (figure.seat !== null && figure.seat === feed.seat)) return null;
    return planner.selection.value.plan === null || figure.id === planner.inspected.value ? figure : null;
  });

  /** Worked out for each moment that is shown, and not for each event on the way there. */
  const everyThreat = computed(() => allThreatMarks(fight.shown.value, feed.seat));

  function threats(): Mark[] {
    if (watchedFoe.value !== null) return foeMarks(staged.value, watchedFoe.value);
    return fight.showsThreats.value ? everyThreat.value : [];
  }

  function intents(): Mark[] {
    const field = fight.shown.value;
    if (feed.animating.value || field.battle.turn?.kind !== 'pirate') return [];
    return allIntentMarks(drawnPlan.value === null ? field : fieldAfter(field, drawnPlan.value));
  }

  function reach(): Mark[] {
    const [field, figure, all] = [staged.value, planner.situation.value?.figure, fight.possibilities.value];
    if (watchedFoe.value !== null) return reachMarks(field, { ...all, near: [], far: [] });
    const isAiming = figure && planner.selection.value.tool?.kind === 'attack';
    const range = isAiming ? squaresStruckFrom(field, figure, [figure.square]) : [];
    return [...rangeMarks(field.board, range), ...reachMarks(field, all)];
  }

  function sight(): Mark[] {
    if (!fight.showsSight.value) return [];
    const [field, plan, ordered] = [staged.value, drawnPlan.value, planner.situation.value?.figure];
    if (plan && ordered) return sightMarks(field, ordered, outlineOf(field, plan).end);
    const figure = watched.value ?? actorOf(field.battle);
    return figure && isStanding(figure) ? sightMarks(field, figure, figure.square) : [];
  }

  function plan(): Mark[] {
    if (drawnPlan.value === null) return [];
    const { action } = drawnPlan.value;
    const { phase } = staged.value.battle;
    const id = 'figure' in action ? action.figure : phase.kind === 'place' ? phase.figure : null;
    return planMarks(staged.value, id === null ? null : figureOf(staged.value, id), drawnPlan.value);
  }

  function quarry(): Mark[] {
    const field = staged.value;
    const { turn } = field.battle;
    if (turn?.kind !== 'enemy' || turn.target === null) return [];
    const [enemy, target] = [figureOf(field, turn.figure), figureOf(field, turn.target)];
    return isStanding(enemy) && isStanding(target) ? aimMarks(field, [enemy.square, target.square]) : [];
  }

  function pointers(): Mark[] {
    const { board } = staged.value;
    const tapped = [hovered.value, planner.selection.value.square].filter((square) => square !== null);
    return [
      ...onSquares(board, tapped, HOVER, LAYERS.borders),
      ...onSquares(board, cursor.value === null ? [] : [cursor.value], CURSOR, LAYERS.cursor),
    ];
  }

  function badges(): Mark[] {
    const [field, all] = [fight.shown.value, fight.badges.value];
    const plan = all[0] && planner.situation.value === null ? choiceMarks(field, all[0].action) : [];
    return [...plan, ...badgeMarks(field, all)];
  }

  const areas = (): Mark[] => areaMarks(staged.value);

  const stops = [areas, threats, intents, sight, reach, plan, quarry, pointers, badges].map((marks) => {
    const pieces = createPieces(stage, world);
    return effect(() => pieces.arrange(keyed(marks())));
  });
  return () => stops.forEach((stop) => stop());
}
