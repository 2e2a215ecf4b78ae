import { createHash } from 'node:crypto';
import { seenBy } from '@three-skulls/shared/engine/game';
import type { Match } from '@three-skulls/shared/engine/match';

/** Six characters that change with anything that a seat or a spectator is shown or asked at this step. */
export function fingerprint({ rules, state, events, prompts, result }: Match) {
  const seats = prompts.map((prompt, seat) => [
    seenBy(rules, events, seat),
    rules.ownView(state, seat),
    prompt,
    prompt && rules.interrupt(state, seat),
  ]);
  const shown = [rules.sharedView(state), seenBy(rules, events, null), seats, result];
  return createHash('sha256').update(JSON.stringify(shown)).digest('base64url').slice(0, 6);
}
