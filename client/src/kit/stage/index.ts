// What a game may use of the PixiJS stage. Only a game's screen imports it, so that PixiJS loads only for a match.
export { tumbleDice } from './dice';
export { direct, type Take } from './director';
export { burst, proclaim, shoot, type BurstKind } from './effects';
export { createPieces } from './pieces';
export type { Stage } from './stage';
export { StageView } from './stage-view';
