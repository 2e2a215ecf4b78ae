import type { Result, Seat } from '@three-skulls/shared/engine/game';
import { itemAt, range } from '@three-skulls/shared/engine/lists';
import crown from 'glyph:crown';
import type { ComponentChildren } from 'preact';
import type { Player } from '../contract';
import { Icon } from '../../ui/button';
import { formatNumber } from '../../ui/text/format';
import { Name } from '../../ui/name';
import { Portrait } from '../../ui/portrait';
import './podium.css';
import { language } from '../../ui/text/catalogue';
import { t } from '../words';

const STEPS = 3;

type PodiumPlayer = Pick<Player, 'name' | 'look' | 'bot' | 'standIn'>;

interface PodiumProps {
  readonly players: readonly PodiumPlayer[];
  readonly result: Result;
  /** What stands under a seat's place, if not its points. */
  readonly describeScore?: (seat: Seat) => string | undefined;
}

function ordinal(count: number): string {
  const form = new Intl.PluralRules(language.value, { type: 'ordinal' }).select(count);
  return t(form === 'one' || form === 'two' || form === 'few' ? `podium.place.${form}` : 'podium.place.other', {
    count,
  });
}

function pointsOf(seat: Seat, { scores }: Result): string | undefined {
  const count = scores?.[seat];
  return count === undefined ? undefined : t('podium.points', { count, points: formatNumber(count) });
}

/** The first three stand on steps as high as their places, and the rest are listed below. */
export function Podium({ players, result, describeScore }: PodiumProps): ComponentChildren {
  const bestFirst = range(players.length).sort(
    (one, other) => itemAt(result.places, one) - itemAt(result.places, other),
  );
  return (
    <ol class="plain-list podium" aria-label={t('podium.places')}>
      {bestFirst.map((seat, position) => (
        <Finisher
          key={seat}
          seat={seat}
          player={itemAt(players, seat)}
          result={result}
          score={describeScore?.(seat) ?? pointsOf(seat, result)}
          onStep={position < STEPS}
        />
      ))}
    </ol>
  );
}

interface FinisherProps {
  readonly seat: Seat;
  readonly player: PodiumPlayer;
  readonly result: Result;
  readonly score: string | undefined;
  readonly onStep: boolean;
}

function Finisher({ seat, player, result, score, onStep }: FinisherProps): ComponentChildren {
  const place = itemAt(result.places, seat);
  return (
    <li class={onStep ? 'podium-step' : 'podium-rest'} data-place={place}>
      {result.winners.includes(seat) && <Icon glyph={crown} />}
      <Portrait look={player.look} seat={seat} />
      <span class="podium-name">
        <Name name={player.name} />{' '}
        {(player.bot || player.standIn) && <small>{t(player.bot ? 'podium.bot' : 'podium.standIn')}</small>}
      </span>
      <span class="podium-block">
        <strong>{ordinal(place)}</strong> {score !== undefined && <span>{score}</span>}
      </span>
    </li>
  );
}
