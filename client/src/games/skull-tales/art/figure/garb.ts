import { BRASS } from '../../../../kit';
import type { Build } from './builds';
import type { Garb } from './designs';
import { LEATHER, LINEN, type Part } from './parts';

export interface Colours {
  readonly coat: string;
  readonly cloth: string;
  readonly skin: string;
}

/** Clothes, with the origin at the hips. */
export interface Clothes {
  /** What hangs behind the legs. */
  readonly back: readonly Part[];
  readonly front: readonly Part[];
  readonly sleeve: string;
}

/** The trunk, or a strip down the middle that is `share` as wide. */
function trunk({ torso, shoulder, waist }: Build, share = 1): string {
  const [top, hip] = [shoulder * share, waist * share];
  const belly = Math.max(top, hip * 1.15);
  return `M${-hip * 0.9} 4Q${-belly} ${-torso / 3} ${-top} ${10 - torso}Q0 ${-torso - 12} ${top} ${10 - torso}Q${belly} ${-torso / 3} ${hip * 0.9} 4Z`;
}

/** Cloth that hangs from `top`, spreading from one half-width to another, and whose hem sags by `sag`. */
function drape(top: number, narrow: number, hem: number, wide: number, sag: number): string {
  return `M${-narrow} ${top}H${narrow}Q${wide * 0.85} ${(top + hem) / 2} ${wide} ${hem}Q0 ${hem + sag} ${-wide} ${hem}Q${-wide * 0.85} ${(top + hem) / 2} ${-narrow} ${top}Z`;
}

export function clothesOf(garb: Garb, build: Build, { coat, cloth, skin }: Colours): Clothes {
  const { leg, torso, shoulder, waist } = build;
  const body: Part = [trunk(build), coat];
  const shirt: Part = [trunk(build, 0.36), LINEN];
  const belt = (colour: string): Part => [`M${3 - waist * 0.9} -1H${waist * 0.9 - 3}`, colour, 7];
  const buckle: Part = ['M-5 -6h10v10h-10Z', BRASS];
  const tails: Part = [drape(-8, waist, leg * 0.6, waist + 19, -14), coat];
  const dressed = (front: Part[], back: Part[] = [], sleeve = coat): Clothes => ({ back, front, sleeve });
  const across = (height: number): string => `M${-waist * 0.8} ${-torso * height}H${waist * 0.8}`;
  const strap = (side: number): string => `M${side * shoulder * 0.6} ${9 - torso}L${-side * waist * 0.6} -4`;
  switch (garb) {
    case 'coat':
      return dressed([body, shirt, belt(LEATHER), buckle], [tails]);
    case 'uniform':
      return dressed([body, [strap(1) + strap(-1), LINEN, 5], belt(LINEN)], [tails]);
    case 'stripes':
      return dressed([body, [across(0.3) + across(0.58), LINEN, 5], belt(cloth)]);
    case 'bare':
      return dressed([body, [trunk(build, 0.6), skin], belt(cloth), buckle], [], skin);
    case 'vest':
      return dressed([body, shirt, belt(cloth), buckle], [], skin);
    case 'apron':
      return dressed(
        [
          [trunk(build), cloth],
          [drape(-torso * 0.7, waist * 0.5, leg * 0.45, waist + 2, 10), coat],
        ],
        [],
        cloth,
      );
    case 'skirt':
      return dressed([[drape(-4, waist * 0.9, leg * 0.7, waist + 16, 12), cloth], body, shirt, belt(LEATHER), buckle]);
    case 'robe':
      return dressed([[drape(-4, waist, leg - 4, waist + 30, 14), coat], body, belt(cloth)]);
    case 'cloak':
      return dressed(
        [body, [strap(1), LEATHER, 6], belt(cloth)],
        [[drape(6 - torso, shoulder, leg * 0.62, shoulder + 28, 16), cloth]],
      );
  }
}

/** A skeleton's spine, ribs and hips. */
export function ribsOf({ torso, shoulder }: Build): Clothes {
  const ribs = [0.85, 0.62, 0.39].map((height) => {
    const reach = shoulder * (height + 0.35);
    return `M${-reach} ${6 - torso * height}q${reach} -12 ${2 * reach} 0`;
  });
  return { back: [], front: [[`M0 0V${-torso}M-11 0H11${ribs.join('')}`, LINEN, 6]], sleeve: LINEN };
}
