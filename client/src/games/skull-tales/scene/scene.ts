import { computed, effect, signal, untracked } from '@preact/signals';
import { statOf } from '@three-skulls/shared/games/skull-tales/rules/stats';
import { playSound } from '../../../kit';
import { createPieces, type Stage } from '../../../kit/stage';
import type { Fight } from '../fight';
import { outlineOf } from '../planning/marks';
import { MARGIN } from '../terrain/grid';
import { mapPicture } from '../terrain/map-picture';
import { offerOf } from './badges';
import { createCamera, type Camera } from './camera';
import { lessonLandmarks } from './framing';
import { LAYERS } from './layers';
import { mark } from './markings';
import { attachAnimations } from './animations';
import { actorOf } from './staging';
import { figurePieces, thingPieces, type MovingToken } from './tokens';
import { trayPieces, type Tray } from './tray';

/** Painted any denser, a map would take more memory than an old phone can spare. */
const MAX_MAP_DENSITY = 2;

/** Builds the map on a stage. Returns a function that takes it down. */
export function createScene(stage: Stage, fight: Fight): () => void {
  const { planner, staged, hovered } = fight;
  const { board, scenario } = staged.peek();
  const moving = signal<MovingToken | null>(null);
  const tray = signal<Tray | null>(null);
  const camera = createCamera(stage, board, {
    onTap(square) {
      playSound('select');
      planner.tap(square);
    },
    onHover: (square) => (hovered.value = square),
  });

  const picture = mapPicture(scenario);
  const map = camera.world.addChild(
    stage.sprite(picture, picture.width * Math.min(1, MAX_MAP_DENSITY / devicePixelRatio)),
  );
  map.setSize(picture.width, picture.height);
  map.position.set(picture.width / 2 - MARGIN, picture.height / 2 - MARGIN);
  map.zIndex = LAYERS.map;

  const [things, figures, dice] = [
    createPieces(stage, camera.world),
    createPieces(stage, camera.world),
    createPieces(stage),
  ];
  const actor = computed(() => (planner.situation.value?.figure ?? actorOf(staged.value.battle))?.id ?? null);
  const stops = [
    attachAnimations(fight, { stage, camera, moving, tray }),
    mark(stage, camera.world, fight),
    effect(() => things.arrange(thingPieces(staged.value))),
    effect(() => figures.arrange(figurePieces(staged.value, actor.value, moving.value))),
    effect(() => dice.arrange(trayPieces(tray.value, stage.size.value))),
    ...keepInView(fight, stage, camera),
  ];
  fight.camera.value = camera;
  return () => {
    fight.camera.value = null;
    for (const stop of stops) stop();
    camera.dispose();
  };
}

/** Pans to the player's figure and the foes that it can attack when its turn comes, and to a plan that they chose from a list. */
function keepInView({ badges, shown, planner, cursor, attacks }: Fight, stage: Stage, camera: Camera): (() => void)[] {
  const showFigure = effect(() => {
    const { field, figure } = planner.situation.value ?? {};
    if (field?.battle.phase.kind !== 'turn' || !figure) return;
    const squares = [figure.square, ...attacks.value.map(({ square }) => square), ...lessonLandmarks(field, figure)];
    // A window that changes size is framed again.
    if (stage.size.value.height === 0) return;
    untracked(() => void camera.show(squares, { spare: statOf(field, figure, 'movement') }));
  });
  const showPlan = effect(() => {
    const { plan, square } = planner.selection.value;
    const { field, figure } = planner.situation.peek() ?? {};
    if (plan === null || square !== null || field?.battle.phase.kind !== 'turn' || !figure) return;
    untracked(() => void camera.show([figure.square, plan.square, outlineOf(field, plan).end]));
  });
  const showCursor = effect(() => {
    const square = cursor.value;
    if (square !== null) untracked(() => void camera.show([square], { spare: 2 }));
  });
  const showBadges = effect(() => {
    const squares = badges.value.flatMap(({ action }) => offerOf(shown.peek(), action)?.square ?? []);
    const actor = actorOf(shown.peek().battle);
    if (squares.length > 0) untracked(() => void camera.show([...squares, ...(actor ? [actor.square] : [])]));
  });
  return [showBadges, showFigure, showPlan, showCursor];
}
