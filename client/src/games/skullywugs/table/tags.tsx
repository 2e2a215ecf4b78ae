import { itemAt, range } from '@three-skulls/shared/engine/lists';
import { CHESTS_TO_WIN, isAttack, isGun, strengthOf } from '@three-skulls/shared/games/skullywugs/cards';
import { chanceToSink, faceNeeded } from '@three-skulls/shared/games/skullywugs/odds';
import type { ComponentChildren, JSX } from 'preact';
import { cardHeight, formatPercent, type Point } from '../../../kit';
import { Painting } from '../../../kit/components';
import { CHEST } from '../art/tokens';
import type { Layout } from './layout';
import { HIGHEST_FACE } from './move-words';
import type { ScreenState } from './status';
import { t } from '../words';
import './tags.css';

/** How near a seat is to winning. */
export function ChestTally({ chests }: { readonly chests: number }): JSX.Element {
  return (
    <span class="wugs-tally" aria-hidden="true">
      {range(CHESTS_TO_WIN).map((place) => (
        <Painting key={place} picture={CHEST} class={place < chests ? 'won' : 'to-win'} />
      ))}
    </span>
  );
}

interface TagProps {
  readonly at: Point;
  readonly class?: string;
  readonly children: ComponentChildren;
}

function Tag({ at, class: look = '', children }: TagProps): JSX.Element {
  return (
    <span class={`placed wugs-tag ${look}`} style={{ left: `${at.x}px`, top: `${at.y}px` }}>
      {children}
    </span>
  );
}

/** The sizes of the piles, and the odds against each ship that could be hit. The buttons say the same in words. */
export function Tags({ state, layout }: { readonly state: ScreenState; readonly layout: Layout }): JSX.Element {
  const { display, candidates, selection } = state;
  const { drawPile, treasure } = layout;
  const isCovered = candidates.move === null && selection !== null && selection.spot.kind !== 'card';
  return (
    <div aria-hidden="true" hidden={isCovered}>
      <Tag at={{ x: drawPile.x, y: drawPile.y + cardHeight(drawPile.width) * 0.42 }}>{display.drawPileSize}</Tag>
      <Tag at={{ x: treasure.x, y: treasure.y + treasure.width * 0.29 }}>{display.treasure.length}</Tag>
      {candidates.moves.map((move) => {
        if (move.type !== 'aim' || !isAttack(move.card)) return null;
        const { ship } = itemAt(layout.seats, move.target);
        const strength = strengthOf(itemAt(display.crews, move.target).ship);
        const face = isGun(move.card) ? faceNeeded(move.card, strength) : null;
        const at = { x: ship.x, y: ship.y + ship.width * 0.62 };
        return (
          <Tag key={move.target} at={at} class={move === candidates.move ? 'odds chosen' : 'odds'}>
            <b>{formatPercent(chanceToSink(move.card, strength))}</b>
            {face !== null && ` ${t(face === HIGHEST_FACE ? 'table.needsSix' : 'table.needs', { face })}`}
          </Tag>
        );
      })}
    </div>
  );
}
