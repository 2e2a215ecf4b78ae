import type { ComponentChildren } from 'preact';
import type { GameListing } from '../../kit/contract';
import { Dialog } from '../../ui/dialog';
import { useLoaded } from '../../ui/hooks';
import { t } from '../site-words';

interface RulesProps {
  readonly listing: GameListing;
  /** `null` away from a table. */
  readonly options: unknown;
  /** During a match, the version that it is played by. */
  readonly rulesVersion?: number;
}

export function Rules({ listing, ...terms }: RulesProps): ComponentChildren {
  const { value: pages, error } = useLoaded(() => listing.loadPages(), listing.id);
  if (!pages) return <p role="status">{t(error ? 'ui.fault.loading' : 'ui.loading')}</p>;
  return <pages.Rules {...terms} />;
}

export function RulesDialog({ onClose, ...rules }: RulesProps & { readonly onClose: () => void }): ComponentChildren {
  return (
    <Dialog title={t('rules.title', { game: rules.listing.title() })} shape="wide" onClose={onClose}>
      <div class="prose">
        <Rules {...rules} />
      </div>
    </Dialog>
  );
}
