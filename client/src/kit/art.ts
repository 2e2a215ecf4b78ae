// Ready-made pictures and lettering. The home page paints covers with them, so they never import PixiJS.
export { CARD_BACK, cardPicture, framedCard, type CardDesign } from '../ui/art/card';
export { paintChart } from '../ui/art/chart';
export { paintClutter } from '../ui/art/clutter';
export { diePicture, type DieColour } from '../ui/art/die';
export { emblemPicture, paintEmblem } from '../ui/art/emblem';
export { LINE, paintFace } from '../ui/art/face';
export { paintGlyph, stampGlyph } from '../ui/art/glyph';
export { paintBackHair, paintFrontHair, paintHat } from '../ui/art/headwear';
export { write, writeParagraph } from '../ui/art/lettering';
export { brushFor, centredPicture, drawPicture, type Picture } from '../ui/art/picture';
export { paintPlanks } from '../ui/art/planks';
export { medallionPicture, paintBust, portraitPicture } from '../ui/art/portrait';
export { paintBlast, paintCannonball, paintChest, paintCoin } from '../ui/art/props';
export { paintClouds, paintSky, paintVignette, paintWaves } from '../ui/art/scenery';
export { paintShip } from '../ui/art/ship';
export { SKINS, type Mark, type Traits } from '../ui/art/traits';
