import type { JSX } from 'preact';
import type { Player } from '../contract';
import { t } from '../words';
import { formatSeconds, useSecondsLeft } from './countdown';

const ROBOT = 'M2 4.5h8v6H2zM6 4.5v-3M4.5 7v1M7.5 7v1';
const HOURGLASS = 'M2.5 1.5h7M2.5 10.5h7M3.5 1.5c0 4.5 5 4.5 5 9M8.5 1.5c0 4.5-5 4.5-5 9';

type Note = 'resigned' | 'standIn' | 'bot' | 'here' | 'away';

interface NoteProps {
  readonly player: Player;
  readonly isYou: boolean;
}

function noteOn({ player, isYou }: NoteProps): Note | null {
  if (player.resigned) return 'resigned';
  if (player.standIn) return 'standIn';
  if (player.bot !== null) return 'bot';
  if (player.atSlowTable) return player.connected && !isYou ? 'here' : null;
  return player.connected && player.grace === null ? null : 'away';
}

/** Whether a seat's person is there. The smallest plates have no room for the words, and show a sign on the portrait. */
export function SeatNote(props: NoteProps): JSX.Element | null {
  const grace = useSecondsLeft(props.player.grace);
  const note = noteOn(props);
  if (note === null) return null;
  const time = note === 'away' && grace !== null ? formatSeconds(grace) : null;
  return (
    <span class={note === 'bot' || note === 'here' ? 'seat-note calm' : 'seat-note'} data-note={note}>
      <span class="seat-note-words">{time === null ? t(note) : t('awayFor', { time })}</span>
      <span class="seat-note-sign" aria-hidden="true">
        {time ?? (
          <svg viewBox="0 0 12 12">
            <path d={note === 'away' ? HOURGLASS : ROBOT} />
          </svg>
        )}
      </span>
    </span>
  );
}
