import { effect } from '@preact/signals';
import { NOWHERE, type Square } from '@three-skulls/shared/games/skull-tales/board/types';
import { Viewport } from 'pixi-viewport';
import { Ticker, type Container } from 'pixi.js';
import { between, clamp, distance, mix, type Point } from '../../../kit';
import type { Stage } from '../../../kit/stage';
import { SQUARE, squareUnder, type Grid } from '../terrain/grid';
import { boxAround, confined, including, scaleRange, defaultScale, wholeMap, type CameraPose } from './framing';

const PAN_MILLISECONDS = { least: 200, most: 520 };
/** A finger that strays less than this has still tapped. */
const TAP_PIXELS = 9;
/** For this long after a player has moved the map, the camera does not follow the action. */
const HANDS_OFF_MILLISECONDS = 2500;

/** In squares. A standing figure and its tag rise above their own square. */
const HEADROOM = 0.55;

export interface Framing {
  /** Squares of room to leave round them, where the window allows. */
  readonly spare?: number;
  /** Pixels at the foot of the window that something else covers. */
  readonly covered?: number;
  readonly signal?: AbortSignal | undefined;
}

export interface Camera {
  /** Whatever is added to this pans and zooms. */
  readonly world: Container;
  /** Brings squares into view. */
  show(squares: readonly Square[], framing?: Framing): Promise<void>;
  /** The same, unless the player is looking round. */
  follow(squares: readonly Square[], framing?: Framing): Promise<void>;
  showAll(): Promise<void>;
  /** Between the whole map and a close view of some squares. */
  toggleOverview(squares: readonly Square[]): void;
  zoom(factor: number): void;
  dispose(): void;
}

interface Pointing {
  readonly onTap: (square: Square) => void;
  readonly onHover: (square: Square | null) => void;
}

export function createCamera(stage: Stage, grid: Grid, { onTap, onHover }: Pointing): Camera {
  // The ticker is never started: gestures need none, and an idle table must draw no frames.
  const options = { events: stage.events, ticker: new Ticker(), threshold: TAP_PIXELS, passiveWheel: false };
  const viewport = stage.root.addChild(new Viewport(options)).drag({ wheel: false }).pinch().wheel();
  const window = (): { width: number; height: number } => stage.size.peek();
  const current = (): CameraPose => ({ x: viewport.center.x, y: viewport.center.y, scale: viewport.scale.x });
  let chosenScale: number | null = null;
  let touchedAt = -Infinity;
  /** Where the current pan is heading. Another pan, or a gesture, takes its place. */
  let goal: CameraPose | null = null;

  function take(wanted: CameraPose): void {
    const { x, y, scale } = confined(grid, window(), wanted);
    viewport.setZoom(scale).moveCenter(x, y);
    stage.canvas.dataset.squares = [viewport.x, viewport.y, scale * SQUARE].join(' ');
    stage.redraw();
  }

  async function pan(wanted: CameraPose, signal?: AbortSignal): Promise<void> {
    const [from, to] = [current(), confined(grid, window(), wanted)];
    const pixels = distance(from, to) * to.scale + Math.abs(to.scale / from.scale - 1) * window().width;
    goal = to;
    const draw = (progress: number): void => {
      if (goal === to) take({ ...between(from, to, progress), scale: mix(from.scale, to.scale, progress) });
    };
    if (pixels >= 1)
      await stage.animate(clamp(pixels, PAN_MILLISECONDS.least, PAN_MILLISECONDS.most), draw, { signal });
    if (goal === to) goal = null;
  }

  async function show(wanted: readonly Square[], { spare = 1, covered = 0, signal }: Framing = {}): Promise<void> {
    const squares = wanted.filter((square) => square !== NOWHERE);
    if (squares.length === 0) return;
    const clear = { width: window().width, height: window().height - covered };
    const close = { ...(goal ?? current()), scale: chosenScale ?? defaultScale(window()) };
    const { scale } = including(clear, close, boxAround(grid, squares, HEADROOM));
    const roomy = boxAround(grid, squares, spare);
    const box = {
      ...roomy,
      width: Math.min(roomy.width, clear.width / scale),
      height: Math.min(roomy.height, clear.height / scale),
    };
    const lift = covered / 2 / scale;
    const pose = including(clear, { x: close.x, y: close.y - lift, scale }, box);
    await pan({ ...pose, y: pose.y + lift }, signal);
  }

  function noteGesture(): void {
    [goal, touchedAt] = [null, performance.now()];
    take(current());
  }

  const squareAt = (point: Point): Square | null => {
    const square = squareUnder(grid, point);
    return square === NOWHERE ? null : square;
  };
  viewport.on('moved', noteGesture);
  viewport.on('zoomed', ({ type }) => {
    // The library also reports the zooms that it has had to limit, ours among them.
    if (type === 'wheel' || type === 'pinch') chosenScale = viewport.scale.x;
  });
  viewport.on('clicked', ({ world, event }) => {
    const square = squareAt(world);
    if (square !== null && event.type === 'pointerup' && 'button' in event && event.button === 0) onTap(square);
  });
  viewport.on('pointermove', ({ pointerType, buttons, global }) => {
    onHover(pointerType === 'mouse' && buttons === 0 ? squareAt(viewport.toWorld(global)) : null);
  });
  viewport.on('pointerleave', () => onHover(null));
  // A hit area in the map's units would end at its frame, and the table round it could not be dragged.
  viewport.forceHitArea = { contains: () => true };
  viewport.interactiveChildren = false;

  let isFirstShot = true;
  const stopResizing = effect(() => {
    const size = stage.size.value;
    const pose = isFirstShot ? wholeMap(grid, size) : current();
    isFirstShot = false;
    viewport.resize(size.width, size.height);
    viewport.clampZoom(scaleRange(grid, size));
    take(pose);
  });

  return {
    world: viewport,
    show,
    follow: async (squares, framing) => {
      if (performance.now() - touchedAt > HANDS_OFF_MILLISECONDS) await show(squares, framing);
    },
    showAll: () => pan(wholeMap(grid, window())),
    toggleOverview(squares) {
      const whole = wholeMap(grid, window());
      const isClose = (goal ?? current()).scale > whole.scale * 1.01;
      chosenScale = isClose ? whole.scale : null;
      if (isClose) void pan(whole);
      else if (squares.length > 0) void show(squares, { spare: grid.width });
      else void pan({ ...whole, scale: defaultScale(window()) });
    },
    zoom(factor) {
      const from = goal ?? current();
      const pose = confined(grid, window(), { ...from, scale: from.scale * factor });
      chosenScale = pose.scale;
      void pan(pose);
    },
    dispose: stopResizing,
  };
}
