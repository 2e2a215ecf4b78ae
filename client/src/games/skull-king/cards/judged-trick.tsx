import { itemAt } from '@three-skulls/shared/engine/lists';
import type { PlayedCard } from '@three-skulls/shared/games/skull-king/cards';
import type { EditionName } from '@three-skulls/shared/games/skull-king/editions';
import { outcomeOf } from '@three-skulls/shared/games/skull-king/trick';
import type { ComponentChildren } from 'preact';
import { formatList } from '../../../kit';
import { Name, Painting } from '../../../kit/components';
import { faceOf } from '../art/faces';
import { CROWN } from '../art/markers';
import { bonusPhrases, cardName, reasonFor } from '../phrases';
import { t } from '../words';
import './cards.css';

interface JudgedTrickProps {
  /** At least one, in the order of play. */
  readonly plays: readonly { readonly card: PlayedCard; readonly caption: string }[];
  readonly edition: EditionName;
  readonly headline: string;
}

/** A trick laid out in a row, with its winner crowned and the reason why. */
export function JudgedTrick({ plays, edition, headline }: JudgedTrickProps): ComponentChildren {
  const cards = plays.map(({ card }) => card);
  const { winner, nextLead, reason, bonuses } = outcomeOf(cards, edition);
  return (
    <div class="king-judged">
      <ol class="plain-list">
        {plays.map(({ card, caption }, place) => (
          <li key={place} class={place === winner ? 'winner' : undefined}>
            <Painting picture={faceOf(card, edition)} label={cardName(card)} />
            {place === winner && <Painting class="crown" picture={CROWN} label={t('winner')} />}
            <Name name={caption} />
          </li>
        ))}
      </ol>
      <p role="status">
        <strong>{headline}</strong> {reasonFor(reason, itemAt(cards, nextLead), edition)}{' '}
        {bonuses.length > 0 && t('bonuses', { bonuses: formatList(bonusPhrases(bonuses, edition)) })}
      </p>
    </div>
  );
}
