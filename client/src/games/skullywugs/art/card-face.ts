import {
  colourOf,
  diceOf,
  isShip,
  strengthOf,
  type Card,
  type Ship,
} from '@three-skulls/shared/games/skullywugs/cards';
import anchor from 'glyph:anchor';
import sabres from 'glyph:crossed-sabres';
import shield from 'glyph:shield';
import { CREAM, INK } from '../../../kit';
import { cardPicture, diePicture, drawPicture, paintShip, stampGlyph, write, type Picture } from '../../../kit/art';
import type { Brush } from '../../../kit/brush';
import { ruleOf, titleOf } from '../cards/phrases';
import { t } from '../words';
import { SHIP_COLOURS, mastsOf } from './fleet';
import { SCENES, type Scene } from './scenes';

/** Each kind of card has a symbol and a word as well as a colour, for people who cannot tell the colours apart. */
const KINDS = {
  red: { colours: ['#d2402e', '#701713'], sign: sabres },
  blue: { colours: ['#2f86d0', '#123a6e'], sign: anchor },
  green: { colours: ['#35a05c', '#11482a'], sign: shield },
} as const;

function sceneOfShip(ship: Ship): Scene {
  const { sky, sea, device, ...colours } = SHIP_COLOURS[ship];
  const [glyph, colour] = device;
  const paintDevice = (brush: Brush): void => stampGlyph(brush, glyph, { x: 0, y: 4, size: 36, colour });
  const look = { ...colours, x: 110, y: 104, size: 168, masts: mastsOf(ship), paintDevice };
  return { sky, sea, paintSubject: (brush) => paintShip(brush, look) };
}

function paintCorner(brush: Brush, card: Card): void {
  if (isShip(card)) {
    write(brush, String(strengthOf(card)), { x: 0, y: 0, size: 44, face: 'title', colour: CREAM, outline: INK });
  } else if (diceOf(card) === 1) {
    drawPicture(brush, diePicture(5), { x: 0, y: 0, width: 33, rotation: -0.2 });
  } else if (diceOf(card) === 2) {
    drawPicture(brush, diePicture(3), { x: -10, y: -9, width: 27, rotation: -0.3 });
    drawPicture(brush, diePicture(5), { x: 10, y: 9, width: 27, rotation: 0.2 });
  } else {
    stampGlyph(brush, KINDS[colourOf(card)].sign, { x: 0, y: 0, size: 32, colour: CREAM });
  }
}

export function cardFace(card: Card): Picture {
  const colour = colourOf(card);
  return cardPicture({
    ...(isShip(card) ? sceneOfShip(card) : SCENES[card]),
    id: `skullywugs/card/${card}`,
    colours: KINDS[colour].colours,
    title: titleOf(card),
    ribbon: t(`cards.kind.${isShip(card) ? 'ship' : colour}`),
    rule: ruleOf(card),
    paintCorner: (brush) => paintCorner(brush, card),
  });
}
