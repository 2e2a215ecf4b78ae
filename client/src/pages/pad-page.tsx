import { tablePath } from '@three-skulls/shared/protocol/invite-code';
import type { ComponentChildren } from 'preact';
import { LinkButton } from '../ui/button';
import { findListing } from '../games/registry';
import { tokenFor } from './parts/known-tables';
import { Lazy } from '../ui/lazy';
import { MessagePage, Page } from '../ui/page';
import { t } from './site-words';

export function PadPage({ game, code }: { readonly game: string; readonly code: string | null }): ComponentChildren {
  const listing = findListing(game);
  const load = listing?.loadScorePad?.bind(listing);
  if (!listing || !load) return <MessagePage title={t('lost.title')} text={t('lost.text')} />;

  const title = t('pad.title', { game: listing.title() });
  const token = code && tokenFor(code);
  if (code && !token) {
    return (
      <MessagePage title={title} text={t('pad.joinFirst')}>
        <LinkButton look="primary" label={t('tableName', { code })} href={tablePath(code)} />
      </MessagePage>
    );
  }

  return (
    <Lazy load={load}>
      {(pad) => (
        <Page title={title} back={code ? { href: tablePath(code), label: t('tableName', { code }) } : undefined}>
          <pad.Page table={code && token ? { code, token } : null} />
        </Page>
      )}
    </Lazy>
  );
}
