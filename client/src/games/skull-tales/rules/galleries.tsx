import { cardsOf } from '@three-skulls/shared/games/skull-tales/pack/cards';
import type { Pack } from '@three-skulls/shared/games/skull-tales/pack/types';
import type { JSX } from 'preact';
import { Collapsible, Painting } from '../../../kit/components';
import { gearPicture } from '../art/tokens';
import { Card } from '../cards/card';
import { gearTrait } from '../cards/sheet';
import { Traits } from '../cards/sheet-view';
import { t } from '../words';

/** Every card of a pack. */
export function Galleries({ pack }: { readonly pack: Pack }): JSX.Element {
  const cards = cardsOf(pack);
  return (
    <>
      {(['pirates', 'enemies'] as const).map((kind) => (
        <Collapsible key={kind} title={t(`rules.cards.${kind}`, { count: pack[kind].length })}>
          {kind === 'enemies' && <p class="soft">{t('rules.cards.harder')}</p>}
          <div class="tales-gallery">
            {pack[kind].map((card) => (
              <Card key={card.id} cards={cards} card={card} />
            ))}
          </div>
        </Collapsible>
      ))}
      <Collapsible title={t('rules.cards.gear', { count: pack.gear.length })}>
        {pack.gear.map((card) => (
          <div key={card.id} class="tales-gear">
            <Painting picture={gearPicture(card.prop)} />
            <Traits traits={[gearTrait(card)]} />
          </div>
        ))}
      </Collapsible>
    </>
  );
}
