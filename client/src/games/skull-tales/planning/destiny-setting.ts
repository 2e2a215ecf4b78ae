import type { Signal } from '@preact/signals';
import type { Action } from '@three-skulls/shared/games/skull-tales/actions';
import { isDecisive } from '@three-skulls/shared/games/skull-tales/advice/destiny';
import { preference } from '../../../kit';
import { isDeed, type Situation } from './offers';

export const DESTINY_SETTINGS = ['always', 'decisive', 'never'] as const;
export type DestinySetting = (typeof DESTINY_SETTINGS)[number];

/** When this player wants to be stopped and asked about spending Destiny. */
export const destinySetting: Signal<DestinySetting> = preference<DestinySetting>(
  'skull-tales-destiny',
  DESTINY_SETTINGS,
  'decisive',
);

/** The answer that the player's setting gives automatically, or `null` if they must be asked. */
export function automaticAnswer({ field, actions }: Situation, asking: DestinySetting): Action | null {
  const { kind } = field.battle.phase;
  if (kind === 'boost' || kind === 'rescue') {
    return asking === 'never' || (asking === 'decisive' && !isDecisive(field)) ? { type: 'pass' } : null;
  }
  const onlyDestinyIsLeft = kind === 'turn' && !actions.some(isDeed);
  return asking === 'never' && onlyDestinyIsLeft ? { type: 'end-turn' } : null;
}
