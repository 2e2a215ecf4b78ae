// What a game's logic may use: the contract, text, geometry, colours and stored settings. It loads without a browser.
export { callApi, fetchText } from '../connection/api';
export type { Prompt } from '../connection/table-connection';
export * from '../ui/art/geometry';
export * from '../ui/art/palette';
export { preference, reducedMotion } from '../ui/browser/preferences';
export { readStored, saveFile, writeStored } from '../ui/browser/storage';
export { addPhrases, addTranslations, language, type Translate, type Values, wordsArrived } from '../ui/text/catalogue';
export { formatAlternatives, formatList, formatNumber, formatPercent, formatSeries } from '../ui/text/format';
export type * from './contract';
export { about, aboutAll, captionOf, nameOf, textContextOf, versus, type Roster } from './naming';
export { fanOut, type FanSlot, type Piece } from './piece';
export { playSound, type Sound } from './sound';
