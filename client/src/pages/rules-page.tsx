import type { ComponentChildren } from 'preact';
import { findListing } from '../games/registry';
import { MessagePage, Page } from '../ui/page';
import { t } from './site-words';
import { Rules } from './parts/rules';

export function RulesPage({ game }: { readonly game: string }): ComponentChildren {
  const listing = findListing(game);
  if (!listing) return <MessagePage title={t('lost.title')} text={t('lost.text')} />;
  return (
    <Page title={t('rules.title', { game: listing.title() })}>
      <article class="panel prose">
        <Rules listing={listing} options={null} />
      </article>
    </Page>
  );
}
