import { createRequire } from 'node:module';

// boardgame.io's entry points are folders, which only `require` can resolve.
const load = createRequire(import.meta.url);

export const { ActivePlayers, INVALID_MOVE } = load('boardgame.io/core') as typeof import('boardgame.io/core');
export const loadServer = (): typeof import('boardgame.io/server') => load('boardgame.io/server');
export const loadClient = (): typeof import('boardgame.io/client') => load('boardgame.io/client');
export const loadTransports = (): typeof import('boardgame.io/multiplayer') => load('boardgame.io/multiplayer');
/** The same copy that boardgame.io makes its drafts with. */
export const { original } = load('immer') as typeof import('immer');
