import type { Seat } from '@three-skulls/shared/engine/game';
import { itemAt, range } from '@three-skulls/shared/engine/lists';
import {
  ALLIANCE_POINTS,
  scoresOf,
  WAGERS,
  type SeatRound,
  type Round,
} from '@three-skulls/shared/games/skull-king/scoring';
import { EDITIONS } from '@three-skulls/shared/games/skull-king/editions';
import type { Variant } from '@three-skulls/shared/games/skull-king/variant';
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { Button, Switch } from '../../../../kit/components';
import { extraName, signed } from '../../phrases';
import { SeatMark } from '../../scores/seat-mark';
import {
  alliancesBetween,
  BONUS_KINDS,
  countOf,
  inForce,
  maxAlliances,
  maxBonuses,
  withAlliances,
  withCount,
} from '../bonuses';
import { withLine } from '../pad';
import { t } from '../words';
import { Stepper } from './stepper';

interface RoundFormProps {
  readonly variant: Variant;
  readonly names: readonly string[];
  readonly round: Round;
  /** A new round asks for bids and then tricks; a correction asks for both at once. */
  readonly asks: 'bids' | 'tricks' | 'both';
  readonly onChange: (round: Round) => void;
}

type LineProps = RoundFormProps & { readonly seat: Seat };

export function RoundForm(props: RoundFormProps): ComponentChildren {
  return (
    <div class={`king-round-form asks-${props.asks}`}>
      {props.names.map((_, seat) => (
        <PlayerLine key={seat} {...props} seat={seat} />
      ))}
    </div>
  );
}

function PlayerLine(props: LineProps): ComponentChildren {
  const { variant, names, round, asks, seat, onChange } = props;
  const [showsBonuses, setShowsBonuses] = useState(false);
  const line = itemAt(round.lines, seat);
  const { points, extras } = itemAt(scoresOf(variant, inForce(round, variant)), seat);
  const set = (changes: Partial<SeatRound>): void => onChange(withLine(round, seat, changes));
  const count = (field: 'bid' | 'tricks'): ComponentChildren => (
    <div class="count">
      {asks === 'both' && <small aria-hidden="true">{t(`pad.round.${field}`)}</small>}
      <Stepper
        label={t(`pad.round.${field}`)}
        value={line[field]}
        max={round.cards}
        onChange={(value) => set({ [field]: value })}
      />
    </div>
  );
  return (
    <div class="player" role="group" aria-label={names[seat]}>
      <div class="who">
        <b>
          <SeatMark seat={seat} /> <bdi>{names[seat]}</bdi>
        </b>{' '}
        {asks !== 'bids' && <small>{t('pad.round.standing', { bid: line.bid, points: signed(points) })}</small>}
      </div>
      {asks !== 'tricks' && count('bid')}
      {asks !== 'bids' && count('tricks')}
      {asks !== 'bids' && (
        <Button
          look={extras.length > 0 ? 'primary bonus' : 'bonus'}
          aria-expanded={showsBonuses}
          onClick={() => setShowsBonuses(!showsBonuses)}
        >
          {t('pad.round.bonus')}{' '}
          {extras.length > 0 && <span>{t('pad.round.bonusCount', { count: extras.length })}</span>}
        </Button>
      )}
      {asks !== 'tricks' && variant.scoring === 'cannonball' && (
        <Switch
          label={t('sheet.forCannonball')}
          on={line.cannonball ?? false}
          onChange={(cannonball) => set({ cannonball })}
        />
      )}
      {showsBonuses && asks !== 'bids' && <Bonuses {...props} />}
    </div>
  );
}

function Bonuses({ variant, names, round, seat, onChange }: LineProps): ComponentChildren {
  const { bonuses, wager = 0 } = itemAt(round.lines, seat);
  const allies = maxAlliances(variant) > 0 ? range(names.length).filter((other) => other !== seat) : [];
  return (
    <div class="bonuses">
      {BONUS_KINDS.filter((kind) => maxBonuses(kind, variant) > 0).map((kind) => (
        <Bonus
          key={kind}
          label={extraName(kind)}
          worth={EDITIONS[variant.edition].bonuses[kind]}
          value={countOf(kind, bonuses)}
          max={maxBonuses(kind, variant)}
          onChange={(count) => onChange(withLine(round, seat, { bonuses: withCount(bonuses, kind, count) }))}
        />
      ))}
      {allies.map((ally) => (
        <Bonus
          key={ally}
          label={t('pad.round.alliance', { name: itemAt(names, ally) })}
          worth={ALLIANCE_POINTS}
          value={alliancesBetween(round, seat, ally)}
          max={maxAlliances(variant)}
          onChange={(count) => onChange(withAlliances(round, seat, ally, count))}
        />
      ))}
      {variant.abilities && (
        <Bonus
          label={extraName('wager')}
          value={wager}
          step={WAGERS[1]}
          max={Math.max(...WAGERS)}
          onChange={(points) => onChange(withLine(round, seat, { wager: points }))}
        />
      )}
    </div>
  );
}

function Bonus({ worth, ...stepper }: Parameters<typeof Stepper>[0] & { readonly worth?: number }): ComponentChildren {
  return (
    <div class="field inline">
      <span>
        {stepper.label} {worth !== undefined && <small class="soft">{signed(worth)}</small>}
      </span>
      <Stepper {...stepper} />
    </div>
  );
}
