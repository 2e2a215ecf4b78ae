// Pixi reads the browser's name as it loads, and Node 20 has none.
globalThis.navigator ??= { userAgent: '' } as Navigator;
const { Container, Sprite, Texture, TextureSource } = await import('pixi.js');
const { watchChanges } = await import('./changes');

const square = () => new Texture({ source: new TextureSource({ width: 10, height: 10 }) });

/** A sprite that covers 110 to 130 both ways, in a scaled holder, and another far from it that never changes. */
function drawnScene() {
  const root = new Container();
  const holder = root.addChild(new Container({ x: 100, y: 100, scale: 2 }));
  const sprite = holder.addChild(new Sprite({ texture: square(), anchor: 0.5, x: 10, y: 10 }));
  root.addChild(new Sprite({ texture: square(), x: 500, y: 500 }));
  const findChanges = watchChanges(root);
  findChanges();
  const changedEdges = () => {
    const box = findChanges();
    return box && [box.minX, box.minY, box.maxX, box.maxY];
  };
  return { holder, sprite, changedEdges };
}

type Scene = ReturnType<typeof drawnScene>;

test.each<[string, (scene: Scene) => unknown]>([
  ['another picture', ({ sprite }) => (sprite.texture = square())],
  ['a tint', ({ sprite }) => (sprite.tint = 0x888888)],
  ['a holder that fades', ({ holder }) => (holder.alpha = 0.5)],
  ['a holder on another layer', ({ holder }) => (holder.zIndex = 3)],
  ['a sprite that is hidden', ({ sprite }) => (sprite.visible = false)],
  ['a holder that is destroyed', ({ holder }) => holder.destroy({ children: true })],
])('%s changes just the sprite’s own box, once', (_change, change) => {
  const scene = drawnScene();
  change(scene);
  expect([scene.changedEdges(), scene.changedEdges()]).toEqual([[110, 110, 130, 130], null]);
});

test('a move changes both where a sprite was and where it is', () => {
  const { holder, changedEdges } = drawnScene();
  holder.x += 50;
  expect(changedEdges()).toEqual([110, 110, 180, 130]);
});

test('a sprite that is put where it already was changes nothing', () => {
  const { sprite, changedEdges } = drawnScene();
  sprite.position.set(0, 0);
  sprite.position.set(10, 10);
  expect(changedEdges()).toBeNull();
});
