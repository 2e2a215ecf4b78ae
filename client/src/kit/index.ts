// What a game's logic may use: the contract, text, geometry, colours and stored settings. It loads without a browser.
export { callApi, fetchText } from '../connection/api';
export type { Prompt } from '../connection/table-connection';
export * from '../ui/art/card-size';
export * from '../ui/art/geometry';
export * from '../ui/art/palette';
export { preference, reducedMotion } from '../ui/browser/preferences';
export { saveFile } from '../ui/browser/save-file';
export { readStored, writeStored } from '../ui/browser/storage';
export { addTranslations, type Translate } from '../ui/text/catalogue';
export { formatNumber } from '../ui/text/figures';
export { formatList } from '../ui/text/lists';
export type * from './contract';
export { fanOut, type FanSlot } from './fan';
export { mentionOf, nameOf, possessiveOf, subjectOf, type Roster } from './naming';
export type { Piece } from './piece';
export { textContextOf } from './playback/text-context';
export { playSound, type Sound } from './sound';
