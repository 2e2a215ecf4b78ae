import { sum } from '@three-skulls/shared/engine/lists';
import type { TrickReading } from '@three-skulls/shared/games/skull-king/table';
import type { ComponentChildren } from 'preact';
import type { OverlayProps } from '../controls';
import { boxOfCard, type Box, type Pose } from '../../../../kit';
import { Placed } from '../../../../kit/components';
import { SuitMark } from '../../cards/card-list';
import { bidTotal, cardName, roundLabel, suitName } from '../../phrases';
import { captionOf } from '../../text/naming';
import { trickOnShow } from '../display';
import { pickerCoversTrick } from '../moves';
import type { ScreenState } from '../screen-state';
import { t } from '../../words';

/** The words among the cards: the call that reveals the bids, then the suit led and how far the round has come. */
export function Middle({
  state,
  layout,
  isUnderButtons,
}: OverlayProps & { readonly isUnderButtons: boolean }): ComponentChildren {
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
  // A picker takes the middle, where most layouts have the strip.
  const isCovered = pickerCoversTrick(state) && layout.shape !== 'low' && !layout.isPacked;
  if (isCovered || table.phase.name === 'over') return null;
  return (
    <>
      <Placed box={layout.strip} class="king-centred">
        <p class={isUnderButtons ? 'visually-hidden' : 'king-strip'}>
          {trick?.ledSuit && (
            <b class="led">
              <SuitMark suit={trick.ledSuit} /> {t('table.led', { suit: suitName(trick.ledSuit) })}
            </b>
          )}{' '}
          {trick && <span class="bid-in-all">{t('table.bidInAll', { bid: sum(table.bids ?? []) })}</span>}{' '}
          <span>
            {roundLabel(table)}
            {trick && ` · ${t('table.trick', { trick: table.tricks.length, cards: table.cards })}`}
          </span>
        </p>
        {trick && <TrickInWords trick={trick} state={state} />}
      </Placed>
      {trick && trick.winner !== null && <Placed box={crownedBox(layout.placeOf(trick.winner).slot)} subject="crown" />}
    </>
  );
}

/** A card with room for the crown above it, for a tip to point at. */
function crownedBox(slot: Pose): Box {
  const card = boxOfCard(slot);
  const crown = slot.width * 0.16;
  return { ...card, y: card.y - crown / 2, height: card.height + crown };
}

function TrickInWords(props: { readonly trick: TrickReading; readonly state: ScreenState }): ComponentChildren {
  const { trick, state } = props;
  return (
    <ol class="visually-hidden" aria-label={t('table.thisTrick')}>
      {trick.plays.map(({ seat, card, loot }, place) => {
        const alone = t('table.play', { name: captionOf(seat, state), card: cardName(card) });
        const play = loot > 0 ? t('table.withLoot', { play: alone, count: loot }) : alone;
        return (
          <li key={place}>{seat === trick.winner && place === trick.decider ? t('table.winning', { play }) : play}</li>
        );
      })}
    </ol>
  );
}
