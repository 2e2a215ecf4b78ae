import type { ComponentChildren } from 'preact';
import { useId, useState } from 'preact/hooks';
import { Button, LinkButton } from '../../ui/button';
import type { GameListing } from '../../kit/contract';
import { describeGame, useGameInfo } from '../parts/game-info';
import { Cover } from '../parts/cover';
import { t } from '../site-words';
import { StartDialog, type StartMode } from './start-dialog';

export function GameCard({ listing }: { readonly listing: GameListing }): ComponentChildren {
  const [mode, setMode] = useState<StartMode | null>(null);
  const info = useGameInfo(listing.id);
  const titleId = useId();

  return (
    <section class="panel game-card" aria-labelledby={titleId}>
      <div class="game-card-picture">
        <Cover listing={listing} />
        <h2 id={titleId}>{listing.title()}</h2>
      </div>
      <p class="game-card-facts">{info && describeGame(info, info.seats)}</p>
      <p class="game-card-blurb">{listing.blurb()}</p>
      <div class="game-card-buttons">
        <Button look="primary" label={t('start.friends.offer')} onClick={() => setMode('friends')} />
        <Button label={t('start.bots.offer')} onClick={() => setMode('bots')} />
        <Button look="quiet" label={t('start.guide.offer')} onClick={() => setMode('guide')} />
        <LinkButton look="quiet" label={t('rules.read')} href={`rules/${listing.id}`} />
      </div>
      {mode && <StartDialog listing={listing} mode={mode} onClose={() => setMode(null)} />}
    </section>
  );
}
