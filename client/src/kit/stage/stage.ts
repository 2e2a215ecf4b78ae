import { effect, type ReadonlySignal } from '@preact/signals';
import { Container, Sprite, Texture, type EventSystem } from 'pixi.js';
import { createAnimator, type Animator } from './animator';
import type { Picture } from '../../ui/art/picture';
import type { Size } from '../../ui/art/geometry';
import { watchChanges } from './changes';
import { createRenderer, renderPart, type RendererKind } from './renderer';
import { createTextures, scaleToShow, texturesAlive } from './textures';

/** What a scene draws on. Measures are CSS pixels. It draws a frame only when something has changed. */
export interface Stage {
  readonly root: Container;
  /** Also changes when the pixel ratio does, since textures must then be asked for again. */
  readonly size: ReadonlySignal<Size>;
  readonly canvas: HTMLCanvasElement;
  readonly events: EventSystem;
  readonly animate: Animator['animate'];
  readonly wait: Animator['wait'];
  /** Asks for a frame. Animations do this themselves. */
  readonly redraw: () => void;
  /** Sharp when shown this wide. It belongs to the stage, which may drop it once no sprite shows it. */
  readonly texture: (picture: Picture, shownWidth: number) => Texture;
  /** Anchored at its centre, and not yet added to anything. */
  readonly sprite: (picture: Picture, width: number) => Sprite;
}

export interface OpenStage {
  readonly stage: Stage;
  close(): void;
}

/** Puts a canvas into `host`, and reports the renderer, frames and textures in the host's data attributes. */
export async function openStage(host: HTMLElement, size: ReadonlySignal<Size>, kind: RendererKind): Promise<OpenStage> {
  const renderer = await createRenderer(kind);
  const { canvas } = renderer;
  const root = new Container({ sortableChildren: true });
  const textures = createTextures();
  const findChanges = watchChanges(root);
  const animator = createAnimator(redraw);
  let pendingFrame: number | null = null;
  let framesDrawn = 0;
  let isOpen = true;
  let isBlank = true;
  let isYielding = false;

  function redraw(): void {
    if (isOpen) pendingFrame ??= requestAnimationFrame(drawFrame);
  }

  /** A canvas loses its picture when it is resized, or when the browser takes its memory back. */
  function redrawAll(): void {
    isBlank = true;
    redraw();
  }

  /** A button answers a press by itself, so the frame that shows that does not wait for the canvas. */
  function yieldToButton({ target }: Event): void {
    if (!(target instanceof Element && target.closest('.button'))) return;
    isYielding = true;
    redraw();
  }

  function drawFrame(): void {
    if (isYielding) {
      isYielding = false;
      pendingFrame = requestAnimationFrame(drawFrame);
      return;
    }
    animator.advance(performance.now());
    pendingFrame = null;
    if (animator.isBusy) redraw();
    else textures.trim(root);
    const changed = findChanges();
    if (isBlank) renderer.render(root);
    else if (changed) renderPart(renderer, root, changed);
    else return;
    isBlank = false;
    framesDrawn += 1;
    Object.assign(host.dataset, { frames: framesDrawn, textures: texturesAlive() });
  }

  // A skipped animation may still ask for a texture after the stage has closed, and nothing would free it.
  const texture: Stage['texture'] = (picture, width) => (isOpen ? textures.of(picture, width) : Texture.EMPTY);

  function sprite(picture: Picture, width: number): Sprite {
    const painted = texture(picture, width);
    return new Sprite({ texture: painted, anchor: 0.5, scale: scaleToShow(picture, painted, width) });
  }

  const stopResizing = effect(() => {
    renderer.resize(size.value.width, size.value.height, devicePixelRatio);
    redrawAll();
  });
  canvas.addEventListener('contextrestored', redrawAll);
  document.addEventListener('click', yieldToButton);
  canvas.className = 'stage-canvas';
  canvas.setAttribute('aria-hidden', 'true');
  host.dataset.renderer = renderer.name;
  host.append(canvas);

  const { animate, wait } = animator;
  return {
    stage: { root, size, canvas, events: renderer.events, animate, wait, redraw, texture, sprite },
    close() {
      isOpen = false;
      if (pendingFrame !== null) cancelAnimationFrame(pendingFrame);
      stopResizing();
      document.removeEventListener('click', yieldToButton);
      animator.stop();
      canvas.remove();
      // Deferred, because the animations just stopped still run their last lines, which may touch their sprites.
      setTimeout(() => {
        root.destroy({ children: true });
        textures.free();
        renderer.destroy();
      });
    },
  };
}
