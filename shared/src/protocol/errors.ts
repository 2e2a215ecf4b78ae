/** Every way in which a request can be refused. Programs match on the code; the sentence is for their users. */
export const REFUSALS = {
  'bad-request': 'That request was not understood.',
  'bad-name': 'A name needs 1 to 24 characters.',
  'bad-options': 'Those options cannot be played.',
  'bad-token': 'That private link or token does not belong to this table.',
  'bad-record': 'That file is not a match that can be replayed.',
  'unknown-game': 'There is no such game.',
  'newer-rules': 'This match uses newer rules than this server has. It goes on once the server is updated.',
  'unknown-table': 'No table has that code.',
  'unknown-person': 'That person is not at this table.',
  'unknown-match': 'There is no such match.',
  'not-found': 'There is nothing at that address.',
  'table-full': 'Every seat is taken. You can watch instead.',
  'table-crowded': 'This table has no room for anyone else.',
  'table-locked': 'The host has locked this table.',
  'table-deleted': 'This table has been deleted.',
  removed: 'The host has removed you from this table.',
  replaced: 'You are now at this table in another tab or on another device.',
  'wrong-version': 'Three Skulls has been updated. Reload this page to go on. Your seat is kept.',
  'wrong-password': 'That is not the password for opening a table on this server.',
  'not-host': 'Only the host can do that.',
  'not-owner': 'Only an owner of the table can do that.',
  'not-regular': 'Only someone who has played with this group can do that.',
  'is-owner': 'That person owns the table.',
  'last-owner': 'A table needs an owner. Make someone else one first.',
  'own-request': 'Someone else must answer your own request.',
  'person-here': 'That person is at the table just now.',
  'borrowed-device': 'That cannot be done from a borrowed device.',
  'unknown-device': 'That is not one of your devices.',
  'signed-out': 'This device has been signed out of the table.',
  'unknown-push-service': "This server does not send notifications through that browser's service.",
  'not-awaited': 'The table is not waiting for that person.',
  'not-seated': 'Only a player can do that.',
  'seat-taken': 'Someone is playing that seat.',
  'too-few-players': 'This game needs more players.',
  'too-many-players': 'More people are seated than this game has seats.',
  'match-running': 'A match is being played.',
  'still-playing': 'A person is still playing this match.',
  'no-match': 'No match is being played.',
  'other-match': 'Another match has begun since then, so nothing was done.',
  paused: 'The match is paused.',
  'not-your-turn': 'Nothing is being asked of you.',
  'stale-prompt': 'That question is no longer open.',
  'illegal-action': 'The rules do not allow that now.',
  'hints-off': 'The host has not allowed hints.',
  'chat-off': 'Chat is turned off at this table.',
  muted: 'The host has muted you.',
  'too-fast': 'Too many requests. Wait a moment and try again.',
  busy: 'The server is busy. Try again in a moment.',
  'store-unavailable': 'The server cannot save just now. Nothing has been lost; try again in a moment.',
  'match-stopped': 'A fault in the game stopped this match. Its record has been kept.',
  unreachable: 'The server cannot be reached.',
  closed: 'This connection has been closed.',
  'server-fault': 'Something went wrong on the server.',
} as const;

export type RefusalCode = keyof typeof REFUSALS;

/** A refusal as it travels, over a socket or as the body of an HTTP error. */
export interface RefusalBody {
  readonly code: RefusalCode;
  readonly message: string;
  readonly detail?: RefusalDetail;
}

/** What a particular message says beyond its code, so that a page can say it in its reader's language. */
export interface RefusalDetail {
  readonly reason: string;
  readonly [value: string]: string | number;
}

export class Refusal extends Error implements RefusalBody {
  override readonly name = 'Refusal';

  constructor(
    readonly code: RefusalCode,
    message: string = REFUSALS[code],
    readonly detail?: RefusalDetail,
  ) {
    super(message);
  }

  static from({ code, message, detail }: RefusalBody): Refusal {
    return new Refusal(code, message, detail);
  }

  toJSON(): RefusalBody {
    return { code: this.code, message: this.message, ...(this.detail && { detail: this.detail }) };
  }
}

export function isRefusalBody(value: unknown): value is RefusalBody {
  if (typeof value !== 'object' || value === null || !('code' in value) || !('message' in value)) return false;
  return typeof value.code === 'string' && Object.hasOwn(REFUSALS, value.code) && typeof value.message === 'string';
}

/** Whether an error is a refusal with one of these codes. */
export function isRefusal(error: unknown, ...codes: readonly RefusalCode[]): boolean {
  return isRefusalBody(error) && codes.includes(error.code);
}
