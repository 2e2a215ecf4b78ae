/** One of the game-icons, as an SVG path in a box of 512. The build's glyph plugin supplies it. */
declare module 'glyph:*' {
  const path: string;
  export default path;
}

declare module 'zzfx' {
  export const ZZFX: { readonly audioContext: AudioContext };
  export function zzfx(...parameters: readonly (number | undefined)[]): AudioBufferSourceNode;
}
