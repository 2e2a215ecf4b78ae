// Despite its name, this import is what lets Pixi run without `eval`, as a strict content security policy demands.
import 'pixi.js/unsafe-eval';
import 'pixi.js/events';
import { autoDetectRenderer, Ticker, type Bounds, type Container, type Renderer } from 'pixi.js';

export type RendererKind = 'webgl' | 'canvas';

const SOFTWARE_GL = /swiftshader|llvmpipe|software|basic render/i;

/** WebGL that is emulated on the processor is several times slower than Canvas 2D. */
export function bestRendererKind(): RendererKind {
  const gl = document.createElement('canvas').getContext('webgl', { failIfMajorPerformanceCaveat: true });
  if (gl === null) return 'canvas';
  const info = gl.getExtension('WEBGL_debug_renderer_info');
  const name = String(gl.getParameter(info?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER));
  gl.getExtension('WEBGL_lose_context')?.loseContext();
  return SOFTWARE_GL.test(name) ? 'canvas' : 'webgl';
}

export function createRenderer(kind: RendererKind): Promise<Renderer> {
  // Pixi's housekeeping would otherwise wake the page on every frame for as long as it is open.
  Ticker.system.autoStart = false;
  Ticker.system.stop();
  return autoDetectRenderer({
    preference: [kind, 'canvas'],
    backgroundAlpha: 0,
    antialias: true,
    // Leaves out Pixi's accessibility layer, which would compete with our own buttons for the focus.
    skipExtensionImports: true,
  });
}

/** Draws at least what lies in `part`. Canvas 2D pays for each pixel, so there the rest is left as it was. */
export function renderPart(renderer: Renderer, root: Container, part: Bounds): void {
  const context = renderer.name === 'canvas' ? renderer.canvas.getContext('2d') : null;
  if (context === null) return renderer.render(root);
  // Whole pixels, with one to spare for smoothed edges. A clip that cut through a pixel would leave a seam.
  const { x, y, width, height } = part.rectangle.scale(renderer.resolution).pad(1).ceil();
  context.save();
  context.resetTransform();
  context.beginPath();
  context.rect(x, y, width, height);
  context.clip();
  renderer.render(root);
  context.restore();
}
