/** Where a match is watched again, relative to the site. It says nothing of the table. */
export function replayPath(matchId: string): string {
  return `replay/${encodeURIComponent(matchId)}`;
}

/** Where the server gives an ended match's record. */
export function recordPath(matchId: string): string {
  return `api/matches/${encodeURIComponent(matchId)}`;
}

/** The replay, with one seat's review open. */
export function reviewPath(matchId: string, seat: number): string {
  return `${replayPath(matchId)}#review=${seat}`;
}
