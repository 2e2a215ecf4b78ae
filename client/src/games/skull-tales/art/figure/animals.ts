import { BRASS, INK } from '../../../../kit';
import type { Traits } from '../../../../kit/art';
import { ellipse, LEATHER, LINEN, SCARLET, type Part } from './parts';

/** Animals stand on the origin, like anyone else. */
export function dogParts({ hair, coat }: Traits): Part[] {
  return [
    ['M-46 -62Q-76 -72 -66 -108', hair, 12],
    ['M-26 -44l4 22l-2 16h6M34 -44l10 20v18h6', hair, 12],
    ['M-54 -56Q-52 -82 -14 -78L26 -92L48 -64Q42 -30 10 -34Q-10 -42 -30 -36Q-54 -34 -54 -56Z', hair],
    ['M-42 -46l-10 22v20h7M16 -46V-4h7', hair, 13],
    ['M4 -80L52 -76L34 -46Z', coat],
    ['M40 -134Q68 -150 72 -118Z', LEATHER],
    [ellipse(33, -106, 32, 30), hair],
    ['M50 -86q-2 20 8 20t8 -20Z', '#ff8a94'],
    ['M34 -104L76 -108Q86 -82 56 -82Q30 -80 34 -104Z', LINEN],
    ['M22 -136Q-14 -140 -8 -90Q18 -88 22 -136Z', LEATHER],
    [ellipse(75, -106, 7, 5) + ellipse(32, -116, 2.5, 4) + ellipse(51, -118, 2.5, 4), INK],
  ];
}

export function crabParts({ coat }: Traits): Part[] {
  const pair = (side: number): Part[] => [
    [
      `M0 -50L${side * 62} -52L${side * 80} -14M0 -40L${side * 48} -34L${side * 58} -2M0 -30L${side * 28} -22L${side * 32} 0`,
      SCARLET,
      8,
    ],
    [`M${side * 36} -66L${side * 64} -84V-104M${side * 14} -84l${side * 4} -26`, coat, 11],
    [
      `M${side * 62} -94C${side * 104} -110 ${side * 90} -160 ${side * 56} -176Q${side * 70} -146 ${side * 60} -130Q${side * 44} -138 ${side * 44} -160C${side * 22} -136 ${side * 34} -100 ${side * 62} -94Z`,
      SCARLET,
    ],
    [ellipse(side * 18, -114, 10), BRASS],
    [ellipse(side * 17, -113, 1.5, 5), INK],
  ];
  return [
    ...pair(-1),
    ...pair(1),
    ['M-56 -58l8 -10l-4 -18l18 2l8 -16l14 8L0 -104l12 12l14 -8l8 16l18 -2l-4 18l8 10Q40 -20 0 -20T-56 -58Z', coat],
    ['M-26 -56l9 18l8 -14l9 16l9 -16l8 14l9 -18Z', LINEN],
  ];
}
