import type { ComponentChildren } from 'preact';
import { CountdownBar } from '../../kit/components/countdown';
import { playersAt } from '../../kit/playback/live-feed';
import { formatList } from '../../ui/text/format';
import type { SessionProps } from '../parts/session';
import { t } from '../words';

/** Whose move it is and how long they have, for someone who is typing and cannot watch the table. */
export function TurnLine({ session: { connection, table } }: SessionProps): ComponentChildren {
  if (table.phase !== 'playing') return null;
  const players = playersAt(table);
  const asked = table.paused ? [] : players.filter((player) => player.asked);
  const me = asked.find((player) => player === players[connection.seat ?? -1]);
  const countdown = (me ?? asked[0])?.countdown;

  function words(): string {
    if (table.paused) return t('chat.turn.paused');
    if (me) return t('chat.turn.yours');
    if (asked.length === 0) return t('chat.turn.nobody');
    return t('chat.turn.others', { names: formatList(asked.map(({ name }) => name)) });
  }

  return (
    <div class={me ? 'turn-line urgent' : 'turn-line'}>
      <p>{words()}</p>
      {countdown && <CountdownBar key={countdown.seconds} countdown={countdown} />}
    </div>
  );
}
