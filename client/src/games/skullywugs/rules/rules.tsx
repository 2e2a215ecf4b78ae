import type { Card } from '@three-skulls/shared/games/skullywugs/cards';
import { DEFAULT_OPTIONS } from '@three-skulls/shared/games/skullywugs/default-options';
import { TURN_LIMIT } from '@three-skulls/shared/games/skullywugs/turns';
import type { Options } from '@three-skulls/shared/games/skullywugs/types';
import type { JSX } from 'preact';
import { HouseRuling, Painting } from '../../../kit/components';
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
  const { windowSeconds, shuffleDiscards, deck } = options ?? DEFAULT_OPTIONS;
  return (
    <>
      <h2>{t('rules.aim.title')}</h2>
      <p>{t('rules.aim.text')}</p>

      <h2>{t('rules.turn.title')}</h2>
      <p>{t('rules.turn.either')}</p>
      <ul>
        <li>{t('rules.turn.play')}</li>
        <li>{t('rules.turn.swap')}</li>
      </ul>
      <p>{t(shuffleDiscards ? 'rules.turn.pileShuffled' : 'rules.turn.pile')}</p>
      <HouseRuling>{t('rules.turn.house')}</HouseRuling>

      <h2>{t('rules.blue.title')}</h2>
      <Entry
        card="merry-marlin"
        title={t('rules.blue.ships')}
        text={t('rules.blue.ship')}
        ruling={t('rules.blue.shipHouse')}
      />
      <Entry card="treasure-map" text={t('rules.blue.treasure-map')} ruling={t('rules.blue.mapHouse')} />
      <Entry card="skullywugs" text={t('rules.blue.skullywugs')} ruling={t('rules.blue.skullywugsHouse')} />
      <Entry card="black-spot" text={t('rules.blue.black-spot')} ruling={t('rules.blue.spotHouse')} />

      <h2>{t('rules.red.title')}</h2>
      <p>{t('rules.red.text')}</p>
      <div class="wugs-entries">
        {(['cannon', 'double-shot', 'fireball', 'slippery-squid'] as const).map((card) => (
          <Entry key={card} card={card} text={t(`rules.red.${card}`)} />
        ))}
      </div>
      <OddsTable />

      <h2>{t('rules.green.title')}</h2>
      <p>{t('rules.green.text')}</p>
      <HouseRuling>{t('rules.green.house', { seconds: windowSeconds })}</HouseRuling>
      <Entry card="ghost-ship" text={t('rules.green.ghost-ship')} />
      <Entry card="fools-gold" text={t('rules.green.fools-gold')} ruling={t('rules.green.goldHouse')} />
      <Entry card="return-fire" text={t('rules.green.return-fire')} ruling={t('rules.green.fireHouse')} />

      <h2>{t('rules.deck.title')}</h2>
      <DeckList deck={deck} />
      <HouseRuling>{t('rules.deck.house')}</HouseRuling>
      <HouseRuling>{t('rules.deck.limit', { turns: TURN_LIMIT })}</HouseRuling>
    </>
  );
}
