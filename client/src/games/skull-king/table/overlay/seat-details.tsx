import type { Seat } from '@three-skulls/shared/engine/game';
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { Dialog, Hotspot, HotspotGroup } from '../../../../kit/components';
import { nameOf } from '../../text/naming';
import { t } from '../../words';
import type { OverlayProps } from '../controls';
import { asksForSeat } from '../moves';
import { tallyOf } from '../tally';
import { TokenBadge } from './seats';

/** How far the tokens hang below a plate. */
const OVERHANG = 10;

/** A button over each plate, which puts its figures and tokens into words. */
export function SeatDetails({ state, layout }: OverlayProps): ComponentChildren {
  const [open, setOpen] = useState<Seat | null>(null);
  const tally = open === null ? null : tallyOf(open, state);
  // When a seat is asked for, a tap on a plate chooses it.
  if (asksForSeat(state)) return null;
  return (
    <>
      <HotspotGroup label={t('table.players')}>
        {state.display.hands.map((_, seat) => {
          const { plate } = layout.placeOf(seat);
          const box = { ...plate, y: plate.y + OVERHANG / 2, height: plate.height + OVERHANG };
          const label = t('table.aboutSeat', { name: nameOf(seat, state) });
          return <Hotspot key={seat} box={box} label={label} onPress={() => setOpen(seat)} />;
        })}
      </HotspotGroup>
      {open !== null && tally && (
        <Dialog title={nameOf(open, state)} onClose={() => setOpen(null)}>
          <ul class="plain-list stack king-details">
            <li>{tally.standing}</li>
            {tally.tokens.map((token) => (
              <li key={token.meaning}>
                <TokenBadge token={token} /> {token.meaning}
              </li>
            ))}
          </ul>
        </Dialog>
      )}
    </>
  );
}
