import { CanvasSource, Sprite, Texture, type Container } from 'pixi.js';
import { renderToCanvas, type Picture } from '../../ui/art/picture';

/** Pictures are painted denser than a coarse screen, so that they stay crisp when turned. Mipmaps would blur text. */
const MIN_DENSITY = 1.5;
/** Sizes are rounded up to one of so many steps to each doubling, so that near sizes share a texture. */
const STEPS_PER_DOUBLING = 3;
/** What every WebGL device can hold. */
const MAX_SIDE = 4096;
/** Above this many pixels, textures that nothing shows are dropped. */
const PIXEL_BUDGET = 12_000_000;

let aliveInPage = 0;

/** How many textures all stages together have made and not yet freed. */
export function texturesAlive(): number {
  return aliveInPage;
}

export interface Textures {
  of(picture: Picture, shownWidth: number): Texture;
  /** Gets back under the budget, oldest first, sparing whatever `root` shows. */
  trim(root: Container): void;
  free(): void;
}

function scaleFor(picture: Picture, shownWidth: number): number {
  const wanted = (Math.max(1, shownWidth) * Math.max(devicePixelRatio, MIN_DENSITY)) / picture.width;
  const stepped = 2 ** (Math.ceil(Math.log2(wanted) * STEPS_PER_DOUBLING) / STEPS_PER_DOUBLING);
  const longest = Math.max(picture.width, picture.height) + 2 * (picture.bleed ?? 0);
  return Math.min(stepped, (MAX_SIDE - 1) / longest);
}

function shownIn(container: Container): Texture[] {
  const below = container.children.flatMap(shownIn);
  return container instanceof Sprite ? [container.texture, ...below] : below;
}

export function createTextures(): Textures {
  /** In order of last use. */
  const cache = new Map<string, Texture>();
  let pixels = 0;

  function make(picture: Picture, scale: number): Texture {
    const texture = new Texture({ source: new CanvasSource({ resource: renderToCanvas(picture, scale) }) });
    aliveInPage += 1;
    pixels += texture.width * texture.height;
    return texture;
  }

  function drop(key: string, texture: Texture): void {
    aliveInPage -= 1;
    pixels -= texture.width * texture.height;
    cache.delete(key);
    texture.destroy(true);
  }

  return {
    of(picture, shownWidth) {
      const scale = scaleFor(picture, shownWidth);
      const key = `${picture.id}@${scale}`;
      const texture = cache.get(key) ?? make(picture, scale);
      cache.delete(key);
      cache.set(key, texture);
      return texture;
    },
    trim(root) {
      if (pixels <= PIXEL_BUDGET) return;
      const shown = new Set(shownIn(root));
      for (const [key, texture] of cache) if (pixels > PIXEL_BUDGET && !shown.has(texture)) drop(key, texture);
    },
    free() {
      for (const [key, texture] of cache) drop(key, texture);
    },
  };
}

/** The scale at which a picture's texture shows it `width` wide. */
export function scaleToShow(picture: Pick<Picture, 'width' | 'bleed'>, texture: Texture, width: number): number {
  return (width * (1 + (2 * (picture.bleed ?? 0)) / picture.width)) / texture.width;
}
