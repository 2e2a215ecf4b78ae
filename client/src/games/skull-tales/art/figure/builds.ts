/** A body's measures, in a figure's units: an ordinary one stands about 200 high in its hat. */
export interface Build {
  readonly leg: number;
  readonly torso: number;
  /** From the spine to the side. */
  readonly shoulder: number;
  readonly waist: number;
  /** The thickness of an arm. */
  readonly limb: number;
  /** How a portrait's head is scaled, across and down. */
  readonly head: readonly [number, number];
}

export const BUILDS = {
  child: { leg: 36, torso: 36, shoulder: 16, waist: 16, limb: 10, head: [0.76, 0.68] },
  slim: { leg: 56, torso: 46, shoulder: 19, waist: 14, limb: 11, head: [0.68, 0.7] },
  lanky: { leg: 64, torso: 52, shoulder: 18, waist: 14, limb: 10, head: [0.57, 0.72] },
  average: { leg: 52, torso: 50, shoulder: 24, waist: 20, limb: 13, head: [0.7, 0.7] },
  strong: { leg: 52, torso: 56, shoulder: 32, waist: 21, limb: 16, head: [0.7, 0.66] },
  squat: { leg: 36, torso: 50, shoulder: 33, waist: 33, limb: 17, head: [0.82, 0.66] },
  round: { leg: 38, torso: 58, shoulder: 26, waist: 40, limb: 15, head: [0.82, 0.68] },
  huge: { leg: 46, torso: 76, shoulder: 47, waist: 31, limb: 23, head: [0.68, 0.6] },
} satisfies Record<string, Build>;

/** The directions of a limb's two halves, in degrees: 0 is down, 90 away from the body and 180 up. */
export type Limb = readonly [upper: number, lower: number];

/** The leg on the picture's left, then the one on its right. */
export const STANCES = {
  attention: [
    [0, 0],
    [0, 0],
  ],
  easy: [
    [14, 4],
    [14, 4],
  ],
  wide: [
    [42, 12],
    [42, 12],
  ],
  lunge: [
    [48, 58],
    [72, 0],
  ],
  kneel: [
    [20, 95],
    [85, 5],
  ],
  crouch: [
    [75, -12],
    [75, -12],
  ],
  run: [
    [35, 105],
    [45, 5],
  ],
  crane: [
    [0, 0],
    [100, -25],
  ],
  kick: [
    [4, 0],
    [75, 105],
  ],
  arabesque: [
    [95, 120],
    [0, 0],
  ],
} satisfies Record<string, readonly [Limb, Limb]>;
