import { sum } from '@three-skulls/shared/engine/lists';
import type { TrickReading } from '@three-skulls/shared/games/skull-king/table';
import type { ComponentChildren } from 'preact';
import type { OverlayProps } from '../controls';
import { Placed } from '../../../../kit/components';
import { SuitMark } from '../../cards/card-list';
import { bidTotal, cardName, suitName } from '../../phrases';
import { subjectOf } from '../../text/naming';
import { trickOnShow } from '../display';
import type { ScreenState } from '../screen-state';
import { t } from '../../words';

/** The words among the cards: the call that reveals the bids, then the suit led and how far the round has come. */
export function Middle({ state, layout }: OverlayProps): ComponentChildren {
  const { event, table } = state.display;
  if (event?.type === 'bids-revealed') {
    return (
      <Placed box={layout.bidCall} class="king-centred">
        <p class="king-bid-call">
          <strong>{t('table.yoHoHo')}</strong> {bidTotal(event.bids, event.cards)}
        </p>
      </Placed>
    );
  }

  const trick = trickOnShow(state.display);
  if (trick === null) return null;
  return (
    <Placed box={layout.strip} class="king-centred">
      <p class="king-strip">
        {trick.ledSuit && (
          <b class="led">
            <SuitMark suit={trick.ledSuit} /> {t('table.led', { suit: suitName(trick.ledSuit) })}
          </b>
        )}{' '}
        <span>
          {t('table.progress', { trick: table.tricks.length, cards: table.cards, bid: sum(table.bids ?? []) })}
        </span>
      </p>
      <TrickInWords trick={trick} state={state} />
    </Placed>
  );
}

function TrickInWords(props: { readonly trick: TrickReading; readonly state: ScreenState }): ComponentChildren {
  const { trick, state } = props;
  return (
    <ol class="visually-hidden" aria-label={t('table.thisTrick')}>
      {trick.plays.map(({ seat, card, loot }) => (
        <li key={seat}>
          {t('table.play', { name: subjectOf(seat, state), card: cardName(card) })}
          {loot > 0 && t('table.withLoot', { count: loot })}
          {seat === trick.winner && t('table.winning')}
        </li>
      ))}
    </ol>
  );
}
