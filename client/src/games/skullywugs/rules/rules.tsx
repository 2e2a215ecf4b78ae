import type { Card } from '@three-skulls/shared/games/skullywugs/cards';
import { USUAL_OPTIONS } from '@three-skulls/shared/games/skullywugs/usual-options';
import { TURN_LIMIT } from '@three-skulls/shared/games/skullywugs/turns';
import type { Options } from '@three-skulls/shared/games/skullywugs/types';
import type { JSX } from 'preact';
import { HouseRuling } from '../../../kit/components/house-ruling';
import { Painting } from '../../../ui/painting';
import { cardFace } from '../art/card-face';
import { titleOf } from '../cards/phrases';
import { DeckList, OddsTable } from './tables';
import { t } from './words';
import './rules.css';

interface EntryProps {
  readonly card: Card;
  readonly title?: string;
  readonly text: string;
  readonly ruling?: string;
}

function Entry({ card, title = titleOf(card), text, ruling }: EntryProps): JSX.Element {
  return (
    <div class="wugs-entry">
      <Painting picture={cardFace(card)} />
      <div>
        <h3>{title}</h3>
        <p>{text}</p>
        {ruling && <HouseRuling>{ruling}</HouseRuling>}
      </div>
    </div>
  );
}

export function Rules({ options }: { readonly options: Options | null }): JSX.Element {
  const { windowSeconds, shuffleDiscards, deck } = options ?? USUAL_OPTIONS;
  return (
    <>
      <h2>{t('aim.title')}</h2>
      <p>{t('aim.text')}</p>

      <h2>{t('turn.title')}</h2>
      <p>{t('turn.either')}</p>
      <ul>
        <li>{t('turn.play')}</li>
        <li>{t('turn.swap')}</li>
      </ul>
      <p>{t(shuffleDiscards ? 'turn.pileShuffled' : 'turn.pile')}</p>
      <HouseRuling>{t('turn.house')}</HouseRuling>

      <h2>{t('blue.title')}</h2>
      <Entry card="merry-marlin" title={t('blue.ships')} text={t('blue.ship')} ruling={t('blue.shipHouse')} />
      <Entry card="treasure-map" text={t('blue.treasure-map')} ruling={t('blue.mapHouse')} />
      <Entry card="skullywugs" text={t('blue.skullywugs')} ruling={t('blue.skullywugsHouse')} />
      <Entry card="black-spot" text={t('blue.black-spot')} ruling={t('blue.spotHouse')} />

      <h2>{t('red.title')}</h2>
      <p>{t('red.text')}</p>
      <div class="wugs-entries">
        {(['cannon', 'double-shot', 'fireball', 'slippery-squid'] as const).map((card) => (
          <Entry key={card} card={card} text={t(`red.${card}`)} />
        ))}
      </div>
      <OddsTable />

      <h2>{t('green.title')}</h2>
      <p>{t('green.text')}</p>
      <HouseRuling>{t('green.house', { seconds: windowSeconds })}</HouseRuling>
      <Entry card="ghost-ship" text={t('green.ghost-ship')} />
      <Entry card="fools-gold" text={t('green.fools-gold')} ruling={t('green.goldHouse')} />
      <Entry card="return-fire" text={t('green.return-fire')} ruling={t('green.fireHouse')} />

      <h2>{t('deck.title')}</h2>
      <DeckList deck={deck} />
      <HouseRuling>{t('deck.house')}</HouseRuling>
      <HouseRuling>{t('deck.limit', { turns: TURN_LIMIT })}</HouseRuling>
    </>
  );
}
