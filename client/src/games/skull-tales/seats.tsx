import type { Seat } from '@three-skulls/shared/engine/game';
import type { ComponentChildren, JSX } from 'preact';
import { boxFromEdges, shapeOf, type Size } from '../../kit';
import { SeatPlate } from '../../kit/components';
import type { Feed } from './feed';
import { t } from './words';

const GAP = 8;
const PLATES = { wide: { width: 178, height: 56 }, tall: { width: 176, height: 44 }, low: { width: 150, height: 44 } };
/** Beside the map, a phone on its side has this share of its width for the plates. */
const LOW_SHARE = 0.58;

interface SeatsProps {
  readonly feed: Feed;
  /** Of the whole table. */
  readonly size: Size;
  readonly stats: (seat: Seat) => ComponentChildren;
  readonly summary: (seat: Seat) => string;
  readonly onPress?: (seat: Seat) => void;
}

/** Everyone's plates, in seat order. */
export function Seats({ feed, size, stats, summary, onPress }: SeatsProps): JSX.Element {
  const players = feed.players.value;
  const shape = shapeOf(size);
  const room = { wide: Infinity, tall: size.width - GAP, low: size.width * LOW_SHARE }[shape];
  const { height } = PLATES[shape];
  const width = Math.floor(Math.min(PLATES[shape].width, room / players.length - GAP));
  return (
    <ul class="plain-list tales-gangs" aria-label={t('panels.players')}>
      {players.map((player, seat) => (
        <li key={seat} style={{ width: `${width}px`, height: `${height}px` }}>
          <SeatPlate
            box={boxFromEdges(0, 0, width, height)}
            shape="chip"
            player={player}
            seat={seat}
            isYou={seat === feed.seat}
            summary={summary(seat)}
          >
            {stats(seat)}
          </SeatPlate>
          {onPress && (
            <button
              type="button"
              class="tales-gang-button"
              aria-label={t('panels.gangOf', { name: player.name })}
              onClick={() => onPress(seat)}
            />
          )}
        </li>
      ))}
    </ul>
  );
}
