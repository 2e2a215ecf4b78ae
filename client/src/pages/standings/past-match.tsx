import type { Result, Seat } from '@three-skulls/shared/engine/game';
import type { HistoryEntry, HistoryPlayer } from '@three-skulls/shared/protocol/records';
import projector from 'glyph:film-projector';
import type { ComponentChildren } from 'preact';
import type { BotLevel } from '@three-skulls/shared/engine/bots';
import { titleOf } from '../parts/game-info';
import { Icon } from '../../ui/button';
import { Portrait } from '../../ui/portrait';
import { RequestButton } from '../../ui/task';
import { replayPath } from '../records/addresses';
import { Takeovers } from '../records/takeovers';
import { formatNumber } from '../../ui/text/format';
import { locale } from '../../ui/text/locale';
import { shownName } from '../../ui/text/names';
import { t } from './words';

interface PastMatchProps {
  readonly entry: HistoryEntry;
  /** For a result from a score pad. `null` for someone who has never been at the table. */
  readonly remove: (() => Promise<void>) | null;
}

export function PastMatch({ entry, remove }: PastMatchProps): ComponentChildren {
  const { id, status, endedAt, players, result } = entry;
  const game = titleOf(entry.game);
  const when = new Date(endedAt).toLocaleString(locale(), { dateStyle: 'medium', timeStyle: 'short' });
  const placeOf = (seat: Seat): number => result?.places[seat] ?? 0;
  const inOrder = [...players.entries()].sort(([one], [other]) => placeOf(one) - placeOf(other));

  return (
    <li class="past-match">
      <div class="past-match-title">
        <strong>{game}</strong> {status !== 'finished' && <span class="tag">{t(`standings.history.${status}`)}</span>}{' '}
        <time dateTime={endedAt}>{when}</time>
      </div>
      <div class="past-match-players">
        {inOrder.map(([seat, player]) => (
          <Finisher key={seat} {...{ seat, player, result }} />
        ))}
        <Takeovers players={players} />
      </div>
      {status === 'score-pad' && remove && (
        <RequestButton
          look="quiet"
          label={t('standings.history.remove')}
          confirm={t('standings.history.removeAsk')}
          run={remove}
        />
      )}
      {status !== 'score-pad' && (
        <a class="button" href={replayPath(id)} aria-label={t('standings.history.replayOf', { game, when })}>
          <Icon glyph={projector} />
          {t('standings.history.replay')}
        </a>
      )}
    </li>
  );
}

interface FinisherProps {
  readonly seat: Seat;
  readonly player: HistoryPlayer;
  readonly result: Result | null;
}

function Finisher({ seat, player: { name, look, bot, standIn }, result }: FinisherProps): ComponentChildren {
  const place = result?.places[seat];
  const score = result?.scores?.[seat];
  const won = result?.winners.includes(seat) ?? false;
  return (
    <p class={won ? 'finisher winner' : 'finisher'}>
      {place !== undefined && (
        <span
          class="medal"
          data-place={place}
          role="img"
          aria-label={t(won ? 'standings.history.winner' : 'standings.history.place', { place })}
        >
          {place}
        </span>
      )}{' '}
      <Portrait look={look} />
      <bdi>{shownName({ name, bot })}</bdi>{' '}
      {score !== undefined && <span class="finisher-score">{formatNumber(score)}</span>} <BotTag level={bot} />{' '}
      {standIn && <span class="tag">{t('standings.history.standIn')}</span>}
    </p>
  );
}

export function BotTag({ level }: { readonly level: BotLevel | null }): ComponentChildren {
  return level && <span class="tag records-bot">{t(`standings.bot.${level}`)}</span>;
}
