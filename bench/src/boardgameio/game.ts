import { randomBytes } from 'node:crypto';
import { seenBy, viewOf, type Result, type View } from '@three-skulls/shared/engine/game';
import { decide, startMatch, type Match } from '@three-skulls/shared/engine/match';
import type { Game } from 'boardgame.io';
import { GAME, RULES, SEATS } from '../contender';
import { ActivePlayers, INVALID_MOVE, original } from './library';

type Kept = Omit<Match, 'rules'>;

/** What one of our own clients is told. */
export interface Seen {
  readonly step: number;
  readonly view: View;
  readonly events: readonly unknown[];
  readonly actions: readonly unknown[];
  readonly result: Result | null;
}

function keep({ rules: _rules, ...kept }: Match): Kept {
  return kept;
}

/** Our rules and views in boardgame.io, with all that they do not need turned off. */
export function skullKingGame(deltaState: boolean): Game<Kept> {
  return {
    name: GAME,
    deltaState,
    disableUndo: true,
    turn: { activePlayers: ActivePlayers.ALL },
    setup: () => keep(startMatch(RULES, SEATS, randomBytes(32).toString('hex'))),
    moves: {
      act: {
        // A client has too little to run the move itself, and the log would show a sealed bid.
        client: false,
        redact: true,
        move({ G, playerID }, action: unknown) {
          // Our rules change nothing in place, so they are spared the cost of reading through a draft.
          const verdict = decide({ ...(original(G) ?? G), rules: RULES }, Number(playerID), action);
          return verdict.ok ? keep(verdict.match) : INVALID_MOVE;
        },
      },
    },
    playerView({ G: { step, state, events, prompts, result }, playerID }): Seen {
      const seat = playerID === null ? null : Number(playerID);
      const actions = seat === null ? [] : (prompts[seat]?.actions ?? []);
      return { step, view: viewOf(RULES, state, seat), events: seenBy(RULES, events, seat), actions, result };
    },
  };
}
