import { Bounds, Matrix, Sprite, type Container, type Texture } from 'pixi.js';

/** How a container looks on the stage, with all that it inherits. */
interface Look {
  readonly transform: Matrix;
  readonly alpha: number;
  /** Its own tint and layer, and those of everything that holds it. */
  readonly style: string;
}

interface Drawn extends Look {
  readonly texture: Texture;
  readonly edges: readonly [left: number, top: number, right: number, bottom: number];
}

const PLAIN: Look = { transform: Matrix.IDENTITY, alpha: 1, style: '' };

/**
 * Returns a function that gives the box round every sprite that has come, gone or changed since its last call, or `null`
 * if a frame would look just like the last. Only sprites are seen, as a stage has nothing else to draw.
 */
export function watchChanges(root: Container): () => Bounds | null {
  let before = new Map<Sprite, Drawn>();
  return () => {
    const now = new Map<Sprite, Drawn>();
    const changed = new Bounds();
    collect(root, PLAIN, now);
    for (const [one, other] of [
      [before, now],
      [now, before],
    ] as const) {
      for (const [sprite, drawn] of one)
        if (!isSame(drawn, other.get(sprite))) changed.addFrame(...drawn.edges, drawn.transform);
    }
    before = now;
    return changed.isEmpty() ? null : changed;
  };
}

function collect(container: Container, parent: Look, found: Map<Sprite, Drawn>): void {
  if (!container.visible || container.alpha === 0) return;
  container.updateLocalTransform();
  const transform = new Matrix().appendFrom(container.localTransform, parent.transform);
  const alpha = parent.alpha * container.alpha;
  const style = `${parent.style} ${container.tint} ${container.zIndex}`;
  if (container instanceof Sprite) {
    const { minX, minY, maxX, maxY } = container.visualBounds;
    found.set(container, { transform, alpha, style, texture: container.texture, edges: [minX, minY, maxX, maxY] });
  }
  for (const child of container.children) collect(child, { transform, alpha, style }, found);
}

function isSame(one: Drawn, other: Drawn | undefined): boolean {
  return (
    one.texture === other?.texture &&
    one.alpha === other.alpha &&
    one.style === other.style &&
    one.transform.equals(other.transform) &&
    one.edges.every((edge, side) => edge === other.edges[side])
  );
}
