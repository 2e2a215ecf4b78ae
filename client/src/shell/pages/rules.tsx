import type { ComponentChildren } from 'preact';
import type { GameListing } from '../../games/contract';
import { Dialog } from '../parts/dialog';
import { useLoaded } from '../use-loaded';
import { t } from '../words';

interface RulesProps {
  readonly listing: GameListing;
  /** `null` away from a table. */
  readonly options: unknown;
}

export function Rules({ listing, options }: RulesProps): ComponentChildren {
  const { value: pages, error } = useLoaded(() => listing.loadPages(), listing.id);
  if (!pages) return <p role="status">{t(error ? 'fault.loading' : 'loading')}</p>;
  return <pages.Rules options={options} />;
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
