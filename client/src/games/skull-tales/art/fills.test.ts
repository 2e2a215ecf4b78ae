import { SURFACES } from '../terrain/surfaces';
import { MASONRY } from '../terrain/walls';
import { SHALLOWS } from '../terrain/waters';
import { FILLS, type Fill } from './fills';

type Colour = number[];

/** Machado, Oliveira and Fernandes (2009), at full severity. They apply to linear RGB. */
const VISIONS = {
  'full colour vision': [
    [1, 0, 0],
    [0, 1, 0],
    [0, 0, 1],
  ],
  protanopia: [
    [0.152286, 1.052583, -0.204868],
    [0.114503, 0.786281, 0.099216],
    [-0.003882, -0.048116, 1.051998],
  ],
  deuteranopia: [
    [0.367322, 0.860646, -0.227968],
    [0.280085, 0.672501, 0.047413],
    [-0.01182, 0.04294, 0.968881],
  ],
  tritanopia: [
    [1.255528, -0.076749, -0.178779],
    [-0.078411, 0.930809, 0.147602],
    [0.004733, 0.691367, 0.3039],
  ],
};
/** Linear RGB to XYZ, relative to the D65 white. */
const XYZ = [
  [0.4339, 0.3762, 0.1899],
  [0.2126, 0.7152, 0.0722],
  [0.0177, 0.1095, 0.8728],
];

/** What WCAG asks of a graphic. */
const MIN_CONTRAST = 3;
/** In CIELAB, where about 2 can just be seen. */
const MIN_DIFFERENCE = 10;
const MIN_DIFFERENCE_OF_A_MOVE = 15;

const GROUNDS = [...Object.values(SURFACES).map(({ colour }) => colour), SHALLOWS].map(parse);
const WALLS = Object.values(MASONRY).flatMap(({ top, front }) => [parse(top), parse(front)]);
const DANGERS = [FILLS.enemy, FILLS.rival, FILLS.acted, FILLS.possible];

function parse(hex: string): Colour {
  return [1, 3, 5].map((start) => parseInt(hex.slice(start, start + 2), 16) / 255);
}

function washed(ground: Colour, { wash, opacity }: Fill): Colour {
  return parse(wash).map((channel, index) => channel * opacity + (ground[index] ?? 0) * (1 - opacity));
}

function times(matrix: number[][], colour: Colour): Colour {
  return matrix.map((row) =>
    Math.max(
      0,
      row.reduce((sum, weight, index) => sum + weight * (colour[index] ?? 0), 0),
    ),
  );
}

describe.each(Object.entries(VISIONS))('with %s', (_, vision) => {
  function seen(colour: Colour): Colour {
    const linear = colour.map((channel) => (channel <= 0.04045 ? channel / 12.92 : ((channel + 0.055) / 1.055) ** 2.4));
    return times(XYZ, times(vision, linear));
  }

  function contrast(one: Colour, other: Colour): number {
    const luminances = [one, other].map((colour) => (seen(colour)[1] ?? 0) + 0.05);
    return Math.max(...luminances) / Math.min(...luminances);
  }

  function difference(one: Colour, other: Colour): number {
    const lab = (colour: Colour): Colour => {
      const [x = 0, y = 0, z = 0] = seen(colour).map((part) =>
        part > 0.008856 ? Math.cbrt(part) : 7.787 * part + 16 / 116,
      );
      return [116 * y - 16, 500 * (x - y), 200 * (y - z)];
    };
    return Math.hypot(...lab(one).map((part, index) => part - (lab(other)[index] ?? 0)));
  }

  const worst = (measure: (ground: Colour) => number): number => Math.min(...GROUNDS.map(measure));

  test.each(Object.values(FILLS))('the $name fill shows on every ground', (fill: Fill) => {
    expect(worst((ground) => difference(washed(ground, fill), ground))).toBeGreaterThanOrEqual(MIN_DIFFERENCE);
    // An edge has the bare ground beside it, and a pattern has the wash.
    const behindLine = (ground: Colour): Colour => (fill.pattern === undefined ? ground : washed(ground, fill));
    expect(worst((ground) => contrast(parse(fill.line), behindLine(ground)))).toBeGreaterThanOrEqual(MIN_CONTRAST);
  });

  test('a Move looks like no ground, water or wall', () => {
    const nearest = (colour: Colour): number =>
      Math.min(...[...GROUNDS, ...WALLS].map((other) => difference(colour, other)));
    expect(worst((ground) => nearest(washed(ground, FILLS.near)))).toBeGreaterThanOrEqual(MIN_DIFFERENCE_OF_A_MOVE);
  });

  test.each(DANGERS)('a Move and $name danger both show on one square', (danger) => {
    const both = (ground: Colour): Colour => washed(washed(ground, danger), FILLS.near);
    expect(worst((ground) => difference(both(ground), washed(ground, danger)))).toBeGreaterThanOrEqual(MIN_DIFFERENCE);
    expect(worst((ground) => contrast(parse(danger.line), both(ground)))).toBeGreaterThanOrEqual(MIN_CONTRAST);
  });
});

test('no two fills differ in colour alone', () => {
  const looks = Object.values(FILLS).map(({ inset, pattern, wash }: Fill) => {
    const isLight = parse(wash).reduce((sum, channel) => sum + channel) > 1.5;
    return `${inset} ${pattern} ${isLight}`;
  });
  expect(new Set(looks).size).toBe(looks.length);
});
