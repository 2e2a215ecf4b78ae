import { useSignal, type ReadonlySignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { isMissingCode, reloadWhenReachable } from '../../ui/browser/missing-code';
import type { Brush } from '../../ui/art/brush';
import { brushFor, loadFonts } from '../../ui/art/picture';
import { keepFocusWithin } from '../../ui/focus';
import type { Size } from '../../ui/art/geometry';
import { watchSize } from '../../ui/measure';
import { bestRendererKind, type RendererKind } from './renderer';
import { openStage, type Stage } from './stage';
import './stage.css';

type PaintBackdrop = (brush: Brush, size: Size) => void;
/** Returns a function that takes the scene down. */
type CreateScene = (stage: Stage) => () => void;

interface StageViewProps {
  /** What never moves. It has a canvas of its own, so that frames need not draw it. */
  readonly backdrop?: PaintBackdrop;
  /** Called when the stage is ready, and again if the graphics context is lost. */
  readonly createScene: CreateScene;
  /** The words and buttons that lie over the canvas. */
  readonly children: (size: Size) => ComponentChildren;
}

const UNMEASURED: Size = { width: 0, height: 0 };
/** A device that keeps losing its WebGL context is better off without one. */
const MAX_LOST_CONTEXTS = 2;

function Backdrop({ paint, size }: { readonly paint: PaintBackdrop; readonly size: Size }): JSX.Element {
  const canvasRef = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const canvas = canvasRef.current;
    if (canvas === null) return;
    canvas.width = Math.round(size.width * devicePixelRatio);
    canvas.height = Math.round(size.height * devicePixelRatio);
    const brush = brushFor(canvas);
    brush.scale(canvas.width / size.width, canvas.height / size.height);
    paint(brush, size);
  }, [size]);
  return <canvas ref={canvasRef} class="stage-backdrop" aria-hidden="true" />;
}

interface SceneOptions {
  readonly host: HTMLElement;
  readonly size: ReadonlySignal<Size>;
  readonly kind: RendererKind;
  readonly createScene: CreateScene;
  readonly onContextLost: () => void;
}

async function mountScene(
  { host, size, kind, createScene, onContextLost }: SceneOptions,
  end: AbortSignal,
): Promise<void> {
  const [open] = await Promise.all([openStage(host, size, kind), loadFonts()]);
  if (end.aborted) return open.close();
  open.stage.canvas.addEventListener('webglcontextlost', onContextLost, { signal: end });
  const takeDown = createScene(open.stage);
  end.addEventListener('abort', () => {
    takeDown();
    open.close();
  });
}

/** Fills its positioned parent with a backdrop, a Pixi canvas and an overlay, in that order. */
export function StageView({ backdrop, createScene, children }: StageViewProps): JSX.Element {
  const hostRef = useRef<HTMLDivElement>(null);
  const overlayRef = useRef<HTMLDivElement>(null);
  const size = useSignal(UNMEASURED);
  const [lostContexts, setLostContexts] = useState(0);
  const isMeasured = size.value !== UNMEASURED;

  useLayoutEffect(
    () => (hostRef.current ? watchSize(hostRef.current, (found) => (size.value = found)) : undefined),
    [],
  );
  useLayoutEffect(() => (overlayRef.current ? keepFocusWithin(overlayRef.current) : undefined), []);

  // A lost context may never be restored, so the scene is built again on a new canvas without waiting.
  useEffect(() => {
    const host = hostRef.current;
    if (host === null || !isMeasured) return undefined;
    const ending = new AbortController();
    const kind = lostContexts < MAX_LOST_CONTEXTS ? bestRendererKind() : 'canvas';
    const onContextLost = (): void => setLostContexts(lostContexts + 1);
    mountScene({ host, size, kind, createScene, onContextLost }, ending.signal).catch((fault: unknown) => {
      // Pixi fetches its renderer when a stage opens, and the signal may have gone just then.
      if (isMissingCode(fault)) return void reloadWhenReachable(ending.signal);
      reportError(fault);
      if (kind === 'webgl') setLostContexts(MAX_LOST_CONTEXTS);
    });
    return () => ending.abort();
  }, [isMeasured, lostContexts]);

  return (
    <div ref={hostRef} class="stage">
      {isMeasured && backdrop !== undefined && <Backdrop paint={backdrop} size={size.value} />}
      <div ref={overlayRef} class="stage-overlay" tabIndex={-1}>
        {isMeasured && children(size.value)}
      </div>
    </div>
  );
}
