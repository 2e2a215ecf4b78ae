import { tablePath } from '@three-skulls/shared/protocol/invite-code';
import type { ComponentChildren } from 'preact';
import { Button } from '../../ui/button';
import { callApi } from '../../connection/api';
import { copyText } from '../../ui/browser/clipboard';
import { titleOf } from '../parts/game-info';
import { siteUrl } from '../../ui/browser/navigation';
import { useLoaded } from '../../ui/hooks';
import { QrCode } from './qr-code';
import type { SessionProps } from '../parts/session';
import { t } from '../words';

const THIS_COMPUTER = /^(localhost|127\.[\d.]+|\[::1\])$/;

function isThisComputer(address: string): boolean {
  return THIS_COMPUTER.test(new URL(address).hostname);
}

/** The table's address as other devices can reach it, which `localhost` is not. */
function useTableLink(code: string): string {
  const { value: site } = useLoaded(() => callApi<{ inviteBase: string | null }>(siteUrl, 'api/site'));
  return new URL(tablePath(code), site?.inviteBase ?? siteUrl).href;
}

export function Invite({ session: { table } }: SessionProps): ComponentChildren {
  const link = useTableLink(table.code);
  const share = (): void =>
    // Closing the share sheet rejects, and is no fault.
    void navigator
      .share({ text: t('table.invite.shareText', { game: titleOf(table.plan.game) }), url: link })
      .catch(() => {});

  return (
    <div class="invite">
      <QrCode text={link} label={t('table.invite.qr')} />
      <div>
        <p class="soft">{t('table.invite.code')}</p>
        <p class="invite-code">{table.code}</p>
        <p class="soft invite-help">{t('table.invite.help')}</p>
      </div>
      <LinkField label={t('table.invite.link')} link={link}>
        {'share' in navigator && <Button label={t('table.link.share')} onClick={share} />}
      </LinkField>
      {isThisComputer(siteUrl) && (
        <p class="soft invite-note">{t(isThisComputer(link) ? 'table.invite.onlyHere' : 'table.invite.lan')}</p>
      )}
    </div>
  );
}

export function PrivateLink({ session: { connection } }: SessionProps): ComponentChildren {
  const link = `${useTableLink(connection.code)}#token=${connection.token}`;
  return (
    <div class="invite">
      <QrCode text={link} label={t('table.device.qr')} />
      <p class="invite-help">{t('table.device.text')}</p>
      <LinkField label={t('table.device.link')} link={link} />
    </div>
  );
}

interface LinkProps {
  readonly label: string;
  readonly link: string;
  readonly children?: ComponentChildren;
}

function LinkField({ label, link, children }: LinkProps): ComponentChildren {
  const copy = (): void => void copyText(link, t('table.link.copied'), t('table.link.notCopied'));
  return (
    <div class="link-field">
      <input type="text" readOnly aria-label={label} value={link} onFocus={(event) => event.currentTarget.select()} />
      <Button label={t('table.link.copy')} onClick={copy} />
      {children}
    </div>
  );
}
