import type { Seat } from '@three-skulls/shared/engine/game';
import leader from 'glyph:anchor';
import volley from 'glyph:cannon';
import marked from 'glyph:rose';
import wager from 'glyph:rolling-dices';
import ally from 'glyph:shaking-hands';
import coins from 'glyph:two-coins';
import cannonball from 'glyph:unlit-bomb';
import type { ComponentChildren } from 'preact';
import type { OverlayProps } from '../controls';
import { formatNumber, type Player } from '../../../../kit';
import { Icon, Placed, SeatPlate } from '../../../../kit/components';
import { GRAYBEARD_PORTRAIT } from '../../art/crew';
import { t } from '../../words';
import type { ScreenState } from '../screen-state';
import { tallyOf, type Tally, type Token } from '../tally';
import './seats.css';

const GLYPHS: Readonly<Record<Token['kind'], string | null>> = {
  leader,
  cannonball,
  wager,
  ally,
  marked,
  volley,
  bonus: null,
};
const MARKS: Readonly<Record<Tally['state'], string | null>> = {
  bidding: null,
  sealed: null,
  short: null,
  exact: 'M1.5 6.5l3 3l6-7',
  over: 'M2.5 2.5l7 7M9.5 2.5l-7 7',
};

function graybeard(): Player {
  const idle = { asked: false, standIn: false, resigned: false, countdown: null, grace: null, bankSeconds: null };
  return { ...idle, name: t('graybeard'), look: 0, bot: null, connected: true };
}

/** Hidden from screen readers, which are given its meaning with the plate. */
export function TokenBadge({ token: { kind, text } }: { readonly token: Token }): ComponentChildren {
  return (
    <span class={`king-token ${kind}`} aria-hidden="true">
      {GLYPHS[kind] && <Icon glyph={GLYPHS[kind]} />}
      {text && <bdi>{text}</bdi>}
    </span>
  );
}

export function Seats({ state, layout, players }: OverlayProps): ComponentChildren {
  return state.display.hands.map((_, seat) => {
    const player = players[seat];
    const tally = tallyOf(seat, state);
    const { plate } = layout.placeOf(seat);
    const mark = MARKS[tally.state];
    return (
      <div key={seat}>
        <SeatPlate
          box={plate}
          shape={layout.plateShape}
          player={player ?? graybeard()}
          portrait={player ? undefined : GRAYBEARD_PORTRAIT}
          seat={seat}
          isYou={seat === state.seat}
          active={isHighlighted(seat, state)}
          summary={tally.summary}
        >
          <span class={`king-tally ${tally.state}`}>
            {tally.text}
            {mark && (
              <svg viewBox="0 0 12 12">
                <path d={mark} />
              </svg>
            )}
          </span>
          {tally.total !== null && (
            <span class="king-total">
              <Icon glyph={coins} />
              {formatNumber(tally.total)}
            </span>
          )}
        </SeatPlate>
        <Placed box={plate} class={`king-tokens beside-${layout.plateShape}`}>
          {tally.tokens.map((token) => (
            <TokenBadge key={token.meaning} token={token} />
          ))}
        </Placed>
      </div>
    );
  });
}

/** Whether a seat's plate is lit. It follows the screen, since the server may be several cards ahead. */
function isHighlighted(seat: Seat, { display: { table, event } }: ScreenState): boolean {
  if (event?.type === 'trick-ended') return event.winner === seat;
  if (event?.type === 'planked' || event?.type === 'locked' || event?.type === 'sat-out') return event.seat === seat;
  if (event?.type === 'allied') return event.allies.includes(seat);
  if (event?.type === 'round-scored' || table.phase.name === 'over') return false;
  return table.phase.name === 'bidding' ? table.phase.hasBid[seat] === false : table.phase.seat === seat;
}
