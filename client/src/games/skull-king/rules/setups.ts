import type { SeatRange } from '@three-skulls/shared/engine/game';
import { isObject } from '@three-skulls/shared/engine/json';
import { DEFAULT_OPTIONS, seatRangeOf, type Options } from '@three-skulls/shared/games/skull-king/variant';
import type { Setup } from '../../../kit';
import { t } from './words';

const CLASSIC = {
  ...DEFAULT_OPTIONS,
  expansion: false,
  con: true,
  plank: true,
  stingray: true,
  locker: true,
  volley: true,
};
const BOX = { ...CLASSIC, edition: 'publisher', loot: true, kraken: true, whale: true } satisfies Options;
const OPTIONS = { classic: CLASSIC, box: BOX, everything: { ...BOX, abilities: true, expansion: true } };

export function setups(): Setup[] {
  return (['classic', 'box', 'everything'] as const).map((id) => ({
    id,
    title: t(`rules.setup.${id}.title`),
    blurb: t(`rules.setup.${id}.blurb`),
    options: OPTIONS[id],
  }));
}

export function seatsFor(options: unknown): SeatRange {
  const { edition, expansion } = isObject(options) ? options : CLASSIC;
  return seatRangeOf({ edition: edition === 'publisher' ? edition : 'standard', expansion: expansion === true });
}
