import { computed, effect } from '@preact/signals';
import { figureOf, figureOn, isStanding } from '@three-skulls/shared/games/skull-tales/rules/field';
import type { Container } from 'pixi.js';
import { createPieces, type Stage } from '../../../kit/stage';
import { CURSOR, HOVER } from '../art/marks';
import type { Fight } from '../fight';
import { outlineOf, threatenedBy, awakeEnemies } from '../planning/marks';
import type { Offer } from '../planning/offers';
import { withSquare } from '../planning/selection';
import { LAYERS } from './layers';
import { aimMarks, areaMarks, planMarks, reachMarks, sightMarks, threatMarks } from './overlays';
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

  function threats(): Mark[] {
    const enemies = awakeEnemies(staged.value);
    const isPlanning = planner.selection.value.plan !== null || feed.animating.value;
    const shown = fight.showsThreats.value
      ? enemies
      : enemies.filter(({ id }) => !isPlanning && id === watched.value?.id);
    return threatMarks(staged.value, threatenedBy(staged.value, shown));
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

  const areas = (): Mark[] => areaMarks(staged.value);
  const reach = (): Mark[] => reachMarks(staged.value, fight.possibilities.value);

  const stops = [areas, threats, sight, reach, plan, quarry, pointers].map((marks) => {
    const pieces = createPieces(stage, world);
    return effect(() => pieces.arrange(keyed(marks())));
  });
  return () => stops.forEach((stop) => stop());
}
