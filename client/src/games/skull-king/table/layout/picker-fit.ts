import type { Size } from '../../../../kit';

/** `tight` has smaller coins and margins. `bare` leaves its heading to the status line as well. */
export type PickerFit = 'roomy' | 'tight' | 'bare';

/** In pixels, as the style sheet draws each. */
const MEASURES = {
  roomy: { pitch: 56, margins: 24, heading: 36 },
  tight: { pitch: 46, margins: 12, heading: 24 },
};

/** The most generous picker with this many coins that stays within its room. */
export function pickerFit(room: Size, coins: number): PickerFit {
  const fits = (fit: keyof typeof MEASURES): boolean => {
    const { pitch, margins, heading } = MEASURES[fit];
    const inRow = Math.min(Math.floor((room.width - margins) / pitch), fit === 'roomy' ? 6 : coins || 1);
    return Math.ceil(coins / inRow) * pitch + margins + heading <= room.height;
  };
  return fits('roomy') ? 'roomy' : fits('tight') ? 'tight' : 'bare';
}
