import type { Seat } from '@three-skulls/shared/engine/game';
import type { ComponentChildren, JSX } from 'preact';
import type { Player } from '../contract';
import { seatStyle } from '../../ui/art/palette';
import type { Picture } from '../../ui/art/picture';
import { portraitPicture } from '../../ui/art/portrait';
import { traitsOf } from '../../ui/art/traits';
import { formatSeconds, useSecondsLeft } from './countdown';
import { SeatNote } from './seat-note';
import type { Box } from '../../ui/art/geometry';
import { Painting } from '../../ui/painting';
import { styleOf } from './placed';
import { t } from '../words';
import './seat-plate.css';

interface SeatPlateProps {
  /** Everything scales with its height. A `row` suits 250 by 96, a `column` 120 by 112 and a `chip` 96 by 52. */
  readonly box: Box;
  readonly player: Player;
  /** For a figure of the game who sits where no person does. */
  readonly portrait?: Picture | undefined;
  readonly seat: Seat;
  readonly isYou: boolean;
  /** Lights the plate. Unless given, it is lit while the table waits for this seat. */
  readonly active?: boolean | undefined;
  readonly shape?: 'row' | 'column' | 'chip' | undefined;
  /** What `children` show, in words for a screen reader. */
  readonly summary: string;
  readonly children?: ComponentChildren;
}

function SeatClock({ player }: { readonly player: Player }): JSX.Element | null {
  const running = useSecondsLeft(player.countdown);
  const seconds = running ?? player.bankSeconds;
  if (seconds === null) return null;
  return (
    <span
      class={running === null ? 'seat-clock' : 'seat-clock running'}
      role="timer"
      aria-label={t(running === null ? 'bank' : 'timeLeft')}
    >
      {formatSeconds(seconds)}
    </span>
  );
}

/** Who sits at a seat, whether they are there, and how long they have. */
export function SeatPlate(props: SeatPlateProps): JSX.Element {
  const { box, player, seat, isYou, active = player.asked, shape = 'row', summary, children } = props;
  const { colour, light, dark, emblem } = seatStyle(seat);
  const isAbsent = player.bot === null && (player.standIn || !(player.connected || player.atSlowTable));
  return (
    <div
      role="group"
      aria-label={isYou ? t('youNamed', { name: player.name }) : player.name}
      class={`placed seat-plate seat-${shape}`}
      data-subject={`seat-${seat} ${isYou ? 'own-seat' : 'rivals'}`}
      data-active={active}
      data-absent={isAbsent}
      style={{
        ...styleOf(box),
        '--tall': `${box.height}px`,
        '--seat': colour,
        '--seat-light': light,
        '--seat-dark': dark,
      }}
    >
      <div class="seat-board" aria-hidden="true">
        <div class="seat-name">
          <svg viewBox="0 0 24 24">
            <path d={emblem} />
          </svg>
          <bdi>{isYou ? t('you') : player.name}</bdi>
        </div>
        <div class="seat-stats">{children}</div>
      </div>
      <Painting class="seat-portrait" picture={props.portrait ?? portraitPicture(traitsOf(player.look), colour)} />
      <span class="visually-hidden">
        {summary} {player.asked && t(isYou ? 'askedYou' : 'asked')}
      </span>
      <SeatNote player={player} isYou={isYou} />
      <SeatClock player={player} />
    </div>
  );
}
