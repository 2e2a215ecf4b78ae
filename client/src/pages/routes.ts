import { readInviteCode } from '@three-skulls/shared/protocol/invite-code';

export type Route =
  | { readonly page: 'home' | 'credits' | 'lost' }
  | { readonly page: 'table' | 'records'; readonly code: string }
  | { readonly page: 'replay'; readonly matchId: string | null }
  | { readonly page: 'rules'; readonly game: string }
  | { readonly page: 'pad'; readonly game: string; readonly code: string | null };

const LOST: Route = { page: 'lost' };

/** Reads an address relative to the site. */
export function routeOf(path: string): Route {
  const [page = '', subject, ...rest] = path.split('/');
  if (page === 't' && subject) return tableRoute(subject, rest);
  if (rest.length > 0) return LOST;
  if (page === 'replay') return { page, matchId: subject ?? null };
  if (subject) {
    if (page === 'rules') return { page, game: subject };
    return page === 'pad' ? { page, game: subject, code: null } : LOST;
  }
  if (page === '' || page === 'index.html') return { page: 'home' };
  return page === 'credits' ? { page } : LOST;
}

function tableRoute(typed: string, [page, game]: readonly string[]): Route {
  // What cannot be a code is kept, so that the page can say which code it did not find.
  const code = readInviteCode(typed.replaceAll('%20', '')) ?? typed;
  if (page === undefined) return { page: 'table', code };
  if (page === 'pad' && game) return { page, game, code };
  return page === 'records' ? { page, code } : LOST;
}
