import type { Seat } from '../../engine/game';
import { itemAt, range } from '../../engine/lists';
import { withSecrets, withTable, type Step } from './steps';
import { openerOf } from './table';
import type { Action, Bid, State, Table } from './types';

export function possibleBids({ cards, variant }: Table): Action[] {
  const plain = range(cards + 1).map((bid) => ({ type: 'bid', bid }) as const);
  if (variant.scoring !== 'cannonball') return plain;
  return [...plain, ...plain.map((action) => ({ ...action, cannonball: true }) as const)];
}

export function placeBid(before: State, seat: Seat, { bid, cannonball }: Bid): Step {
  const state = withSecrets(before, seat, { sealed: cannonball ? { bid, cannonball } : { bid } });
  const sealed = state.secrets.map((secrets) => secrets.sealed);
  if (sealed.every((entry) => entry !== null)) return reveal(state, seat, sealed);
  const hasBid = sealed.map((entry) => entry !== null);
  return { state: withTable(state, { phase: { name: 'bidding', hasBid } }), events: [{ type: 'bid-placed', seat }] };
}

function reveal(state: State, last: Seat, sealed: readonly Bid[]): Step {
  const bids = sealed.map(({ bid }) => bid);
  const cannonballs = range(sealed.length).filter((seat) => itemAt(sealed, seat).cannonball);
  const leader = openerOf(state.table);
  const opened = { ...state, secrets: state.secrets.map((secrets) => ({ ...secrets, sealed: null })) };
  const tricks = [{ leader, cards: [] }];
  return {
    state: withTable(opened, { bids, cannonballs, tricks, phase: { name: 'playing', seat: leader } }),
    events: [
      { type: 'bid-placed', seat: last },
      { type: 'bids-revealed', bids, cannonballs, cards: state.table.cards },
    ],
  };
}
