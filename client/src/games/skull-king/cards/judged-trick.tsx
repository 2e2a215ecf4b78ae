import { itemAt } from '@three-skulls/shared/engine/lists';
import type { PlayedCard } from '@three-skulls/shared/games/skull-king/cards';
import { EDITIONS, type EditionName } from '@three-skulls/shared/games/skull-king/editions';
import { outcomeOf } from '@three-skulls/shared/games/skull-king/trick';
import type { ComponentChildren } from 'preact';
import { formatList } from '../../../kit';
import { Name, Painting } from '../../../kit/components';
import { faceOf } from '../art/faces';
import { CROWN } from '../art/markers';
import { bonusPhrases, cardName, reasonFor, signed } from '../phrases';
import { t } from '../words';
import './cards.css';

interface JudgedTrickProps {
  /** At least one, in the order of play. */
  readonly plays: readonly { readonly card: PlayedCard; readonly caption: string }[];
  readonly edition: EditionName;
  readonly headline: string;
  /** The place of the Pirate who walks the Plank, where there is a choice. */
  readonly chosen?: number | undefined;
}

/** A trick laid out in a row, with its winner crowned and the reason why. */
export function JudgedTrick({ plays, edition, headline, chosen }: JudgedTrickProps): ComponentChildren {
  const cards = plays.map(({ card }) => card);
  const { winner, nextLead, reason, bonuses, overboard, locked } = outcomeOf(cards, edition, chosen);
  const nameAt = (place: number): string => cardName(itemAt(cards, place));
  const lockerPays = signed(locked.length * EDITIONS[edition].bonuses['locked-monster']);
  return (
    <div class="king-judged">
      <ol class="plain-list">
        {plays.map(({ card, caption }, place) => (
          <li
            key={place}
            class={place === winner ? 'winner' : place === overboard || locked.includes(place) ? 'removed' : undefined}
          >
            <Painting picture={faceOf(card, edition)} label={cardName(card)} />
            {place === winner && <Painting class="crown" picture={CROWN} label={t('winner')} />}
            <Name name={caption} />
          </li>
        ))}
      </ol>
      <p role="status">
        <strong>{headline}</strong> {overboard !== null && t('overboard', { card: nameAt(overboard) })}{' '}
        {reasonFor(reason, itemAt(cards, nextLead), edition)}{' '}
        {bonuses.length > 0 && t('bonuses', { bonuses: formatList(bonusPhrases(bonuses, edition)) })}{' '}
        {locked.length > 0 && t('locked', { cards: formatList(locked.map(nameAt)), points: lockerPays })}
      </p>
    </div>
  );
}
