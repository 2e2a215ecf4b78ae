import { tablePath } from '@three-skulls/shared/protocol/invite-code';
import type { Clock } from '@three-skulls/shared/protocol/table';
import type { ComponentChildren } from 'preact';
import type { MatchFeed, Player } from '../../kit/contract';
import { LinkButton } from '../../ui/button';
import { useHasLasted } from '../../ui/hooks';
import { formatList } from '../../ui/text/format';
import { FloatingCard } from '../match/floating-card';
import { knownTables } from '../parts/known-tables';
import type { SessionProps } from '../parts/session';
import { useWaitingTables } from '../parts/turns';
import { t } from './words';

/** Someone who is at the table will probably move soon, so for this long it is left to feel like a live one. */
const STAY_FOR_MS = 15_000;

/** Tells a player whose move it is not that they need not stay, and offers the next table that waits for them. */
export function WaitingCard({ session, feed }: SessionProps & { readonly feed: MatchFeed }): ComponentChildren {
  const { table, connection, lender } = session;
  const players = feed.players.value;
  const isMyMove = players.some(({ asked }, seat) => asked && seat === feed.seat);
  const awaited = players.filter((player) => isAwaitedAtLength(player, table.settings.clock));
  const hasStoodStill = useHasLasted(connection.step, STAY_FOR_MS);

  // On a borrowed device, the other tables are its owner's.
  const waiting = useWaitingTables(lender ? [] : knownTables().filter(({ code }) => code !== table.code));

  const isLongWait = awaited.some(({ connected }) => !connected || hasStoodStill);
  if (isMyMove || !isLongWait || feed.animating.value) return null;
  const [next, ...later] = waiting ?? [];
  const names = formatList(awaited.map(({ name }) => name));
  return (
    <FloatingCard tone="news" lead={t('waiting.lead')} text={t('waiting.text', { names })}>
      {next ? (
        <LinkButton
          look="primary"
          label={t(later.length > 0 ? 'waiting.nextOf' : 'waiting.next', { count: later.length + 1 })}
          href={tablePath(next.code)}
        />
      ) : (
        <LinkButton label={t('waiting.home')} href="./" />
      )}
    </FloatingCard>
  );
}

/** A bot answers at once, and a question put out of turn has a short countdown that is not the table's clock. */
function isAwaitedAtLength({ asked, bot, standIn, countdown }: Player, clock: Clock): boolean {
  const isInTurn = countdown === null || (clock.mode !== 'off' && countdown.seconds === clock.seconds);
  return asked && bot === null && !standIn && isInTurn;
}
