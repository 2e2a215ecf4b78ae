import { tablePath } from '@three-skulls/shared/protocol/invite-code';
import { displayName, type PersonInfo } from '@three-skulls/shared/protocol/table';
import type { ComponentChildren } from 'preact';
import { copyText } from '../../ui/browser/clipboard';
import { siteUrl } from '../../ui/browser/navigation';
import { Button } from '../../ui/button';
import { formatList } from '../../ui/text/format';
import { titleOf } from '../parts/game-info';
import { useInviteSite } from '../parts/invite-site';
import type { SessionProps, TableSession } from '../parts/session';
import './notifications.css';
import { t } from './words';

/** The other people whom the table waits for. */
export function awaitedOthers({ connection, table }: TableSession): PersonInfo[] {
  const awaited = table.seats.flatMap(({ asked, resigned, personId }) => (asked && !resigned ? [personId] : []));
  return table.people.filter(({ id, bot }) => awaited.includes(id) && bot === null && id !== connection.personId);
}

/** A "your move" message to send by hand. Its link is the invite, which is safe in a group chat. */
export function ReadyMessage({ session }: SessionProps): ComponentChildren {
  const { code, match, plan } = session.table;
  const link = new URL(tablePath(code), useInviteSite().url ?? siteUrl).href;
  const names = awaitedOthers(session).map(displayName);
  const text =
    match && names.length > 0
      ? t('message.move', { count: names.length, names: formatList(names), game: titleOf(match.game), link })
      : t('message.come', { game: titleOf(plan.game), link });

  // Closing the share sheet rejects, and is no fault.
  const share = (): void => void navigator.share({ text }).catch(() => undefined);
  const copy = (): void => void copyText(text, t('message.copied'), t('message.notCopied'));
  return (
    <div class="ready-message">
      <p class="soft">{t('message.help')}</p>
      <blockquote>{text}</blockquote>
      <div class="row">
        {'share' in navigator && <Button label={t('message.share')} onClick={share} />}
        <Button label={t('message.copy')} onClick={copy} />
      </div>
    </div>
  );
}
