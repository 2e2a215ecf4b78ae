import { tablePath } from '@three-skulls/shared/protocol/invite-code';
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { copyText } from '../../ui/browser/clipboard';
import { siteUrl } from '../../ui/browser/navigation';
import { Button } from '../../ui/button';
import { RequestButton } from '../../ui/task';
import { titleOf } from '../parts/game-info';
import type { SessionProps } from '../parts/session';
import { t } from '../words';
import { AddressForm } from './address-form';
import { isThisComputer } from '../parts/computer-address';
import { giveInviteSite, useInviteSite } from '../parts/invite-site';
import { QrCode } from './qr-code';

export function Invite({ session: { table } }: SessionProps): ComponentChildren {
  const site = useInviteSite();
  const [isChanging, setChanging] = useState(false);
  const code = (
    <>
      <p class="soft">{t('table.invite.code')}</p>
      <p class="invite-code">{table.code}</p>
    </>
  );

  function give(url: string): void {
    giveInviteSite(url);
    setChanging(false);
  }

  if (site.url === null || isChanging) {
    return (
      <div class="invite">
        <div>{code}</div>
        <AddressForm earlier={site.url} onGiven={give} />
      </div>
    );
  }

  const link = new URL(tablePath(table.code), site.url).href;
  const share = (): void =>
    // Closing the share sheet rejects, and is no fault.
    void navigator
      .share({ text: t('table.invite.shareText', { game: titleOf(table.plan.game) }), url: link })
      .catch(() => {});

  return (
    <div class="invite">
      <QrCode text={link} label={t('table.invite.qr')} />
      <div>
        {code}
        <p class="soft invite-help">{t('table.invite.help')}</p>
      </div>
      <LinkField label={t('table.invite.link')} link={link}>
        {'share' in navigator && <Button label={t('table.link.share')} onClick={share} />}
      </LinkField>
      {site.isAskedFor ? <GivenAddress site={site.url} onChange={() => setChanging(true)} /> : <Reach link={link} />}
    </div>
  );
}

/** Tells someone on `localhost` which devices can open the link. */
function Reach({ link }: { readonly link: string }): ComponentChildren {
  const key = isThisComputer(link) ? 'table.invite.onlyHere' : 'table.invite.lan';
  return isThisComputer(siteUrl) && <p class="soft invite-note">{t(key)}</p>;
}

function GivenAddress({ site, onChange }: { readonly site: string; readonly onChange: () => void }): ComponentChildren {
  return (
    <div class="invite-note given-address">
      <p class="soft" role="status">
        {t('table.address.given', { address: new URL(site).hostname })}
      </p>
      <Button look="quiet" label={t('table.address.change')} onClick={onChange} />
    </div>
  );
}

/** Each link signs in one more device, so none is made until it is asked for. */
export function PrivateLink({ session: { connection } }: SessionProps): ComponentChildren {
  const site = useInviteSite();
  const [token, setToken] = useState<string | null>(null);
  if (site.url === null) return <AddressForm earlier={null} onGiven={giveInviteSite} />;
  if (token === null) {
    return (
      <div class="stack">
        <p class="invite-help">{t('table.device.offer')}</p>
        <RequestButton label={t('table.device.make')} run={() => connection.linkDevice().then(setToken)} />
      </div>
    );
  }
  const link = `${new URL(tablePath(connection.code), site.url).href}#token=${token}`;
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
