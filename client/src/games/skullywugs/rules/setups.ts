import { DEFAULT_OPTIONS } from '@three-skulls/shared/games/skullywugs/default-options';
import type { Setup } from '../../../kit';
import { t } from './words';

const { deck } = DEFAULT_OPTIONS;

const DECKS = {
  classic: deck,
  broadsides: { ...deck, cannons: 8, doubleShots: 4, fireballs: 4 },
  'treasure-hunt': { ...deck, treasureMaps: 5 },
};

export function setups(): Setup[] {
  return (['classic', 'broadsides', 'treasure-hunt'] as const).map((id) => ({
    id,
    title: t(`rules.setup.${id}.title`),
    blurb: t(`rules.setup.${id}.blurb`),
    options: { deck: DECKS[id] },
  }));
}
