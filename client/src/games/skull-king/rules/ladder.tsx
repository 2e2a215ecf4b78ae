import type { Card } from '@three-skulls/shared/games/skull-king/cards';
import { EDITIONS, type EditionName } from '@three-skulls/shared/games/skull-king/editions';
import type { ComponentChildren } from 'preact';
import { Painting } from '../../../kit/components';
import { faceOf } from '../art/faces';
import { t } from '../words';

const RUNGS = {
  king: ['skull-king'],
  pirates: ['pirate'],
  mermaids: ['mermaid'],
  trump: ['black-1', 'black-14'],
  suits: ['green-14', 'yellow-14', 'purple-14'],
  escapes: ['escape'],
  twist: ['skull-king', 'mermaid'],
} satisfies Record<string, Card[]>;

type RungName = keyof typeof RUNGS;

/** The hierarchy of the cards, strongest on top. */
export function Ladder({ edition }: { readonly edition: EditionName }): ComponentChildren {
  const middle: RungName[] = EDITIONS[edition].mermaidBeatsNumbers
    ? ['mermaids', 'trump', 'suits']
    : ['trump', 'suits', 'mermaids'];
  const rungs: RungName[] = ['king', 'pirates', ...middle, 'escapes'];
  return (
    <div class="king-ladder">
      <ol>
        {rungs.map((name) => (
          <li key={name}>
            <Rung name={name} edition={edition} />
          </li>
        ))}
      </ol>
      <div class="twist">
        <Rung name="twist" edition={edition} />
      </div>
    </div>
  );
}

function Rung({ name, edition }: { readonly name: RungName; readonly edition: EditionName }): ComponentChildren {
  return (
    <div class="rung">
      <div class="cards">
        {RUNGS[name].map((card) => (
          <Painting key={card} picture={faceOf(card, edition)} />
        ))}
      </div>
      <div>
        <b>{t(`rules.ladder.${name}`)}</b> <span>{t(`rules.ladder.${name}Text`)}</span>
      </div>
    </div>
  );
}
