import type { Card } from '@three-skulls/shared/games/skull-king/cards';
import { EDITIONS, type EditionName } from '@three-skulls/shared/games/skull-king/editions';
import type { ComponentChildren } from 'preact';
import { Painting } from '../../../kit/components';
import { faceOf } from '../art/faces';
import { t } from './words';

const RANKS = {
  king: ['skull-king'],
  con: ['con'],
  pirates: ['pirate'],
  mermaids: ['mermaid'],
  trump: ['black-1', 'black-14'],
  suits: ['green-14', 'yellow-14', 'purple-14'],
  escapes: ['escape'],
  twist: ['skull-king', 'mermaid'],
} satisfies Record<string, Card[]>;

type RankName = keyof typeof RANKS;

/** The hierarchy of the cards, strongest on top. */
export function CardRanking({
  edition,
  hasCon,
}: {
  readonly edition: EditionName;
  readonly hasCon: boolean;
}): ComponentChildren {
  const middle: RankName[] = EDITIONS[edition].mermaidBeatsNumbers
    ? ['mermaids', 'trump', 'suits']
    : ['trump', 'suits', 'mermaids'];
  const ranks: RankName[] = ['king', ...(hasCon ? (['con'] as const) : []), 'pirates', ...middle, 'escapes'];
  return (
    <div class="king-ranking">
      <ol>
        {ranks.map((name) => (
          <li key={name}>
            <Rank name={name} edition={edition} />
          </li>
        ))}
      </ol>
      <div class="twist">
        <Rank name="twist" edition={edition} />
      </div>
    </div>
  );
}

function Rank({ name, edition }: { readonly name: RankName; readonly edition: EditionName }): ComponentChildren {
  return (
    <div class="rank-row">
      <div class="cards">
        {RANKS[name].map((card) => (
          <Painting key={card} picture={faceOf(card, edition)} />
        ))}
      </div>
      <div>
        <b>{t(`rules.ranking.${name}`)}</b> <span>{t(`rules.ranking.${name}Text`)}</span>
      </div>
    </div>
  );
}
