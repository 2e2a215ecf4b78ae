// What a game may use of the PixiJS stage. Only a game's screen imports it, so that PixiJS loads only for a match.
export { tumbleDice } from './dice';
export { runScene, type AnimationContext } from './scene';
export { burst, floatText, shoot, type BurstKind } from './effects';
export { createPieces } from './pieces';
export type { Stage } from './stage';
export { StageView } from './stage-view';
