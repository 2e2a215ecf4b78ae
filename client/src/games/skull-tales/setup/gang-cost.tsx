import { range } from '@three-skulls/shared/engine/lists';
import { pirateCard, type Cards } from '@three-skulls/shared/games/skull-tales/pack/cards';
import { DESTINY_LINE, gangValue, PICKS, startingDestiny } from '@three-skulls/shared/games/skull-tales/rules/gangs';
import type { Drafter } from '@three-skulls/shared/games/skull-tales/state';
import type { JSX } from 'preact';
import { Painting } from '../../../kit/components';
import { portraitOf } from '../art/portraits';
import { wordsOf } from '../text/card-words';
import { t } from '../words';

/** The gauge is longer than the budget, since a gang may exceed it. */
const GAUGE_LENGTH = 115;

interface GangCostProps {
  readonly cards: Cards;
  readonly drafter: Drafter;
  /** A card that is counted in, though not yet recruited. */
  readonly trying: string | null;
  readonly label: string;
}

/** The gang so far, and its running cost. */
export function GangCost({ cards, drafter: { seat, picks }, trying, label }: GangCostProps): JSX.Element {
  const gang = trying === null || picks.includes(trying) ? picks : [...picks, trying];
  const value = gangValue(cards, gang);
  const [left, picksLeft] = [DESTINY_LINE - value, PICKS - gang.length];
  const share = (cost: number): string => `${Math.min(100, (100 * cost) / GAUGE_LENGTH)}%`;
  return (
    <div class="tales-gang-cost" data-subject="cost" role="group" aria-label={label}>
      <ul class="plain-list">
        {range(PICKS).map((slot) => {
          const card = gang[slot] === undefined ? null : pirateCard(cards, gang[slot]);
          return (
            <li key={slot} data-trying={slot >= picks.length}>
              {card && <Painting class="tales-portrait" picture={portraitOf(card.look, seat)} />}
              <span class="visually-hidden">{card ? wordsOf(card).name : t('setup.emptySlot')}</span>
            </li>
          );
        })}
      </ul>
      <p>
        <strong>{t('setup.cost', { value, line: DESTINY_LINE })}</strong>
        <span class="tales-gauge" style={{ '--line-at': share(DESTINY_LINE) }}>
          <span style={{ width: share(value) }} />
        </span>
        <span>
          {picksLeft > 0
            ? t('setup.left', { left, count: picksLeft })
            : t('setup.destiny', { count: startingDestiny(value) })}
        </span>
      </p>
    </div>
  );
}
