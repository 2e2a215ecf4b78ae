import type { ComponentChildren } from 'preact';
import { useId, useState } from 'preact/hooks';
import { Button, LinkButton } from '../../ui/button';
import { listings } from '../../games/registry';
import { paintInto } from '../../ui/art/picture';
import { Heading, PageBackground } from '../../ui/page';
import { Dialog } from '../../ui/dialog';
import { FittedCanvas } from '../../ui/painting';
import { SettingsFields } from '../parts/settings';
import { t } from '../site-words';
import { crest } from './crest';
import './home.css';
import { JoinForm } from './join-form';
import { paintSeascape } from './seascape';
import { ListedTables } from './table-lists';
import { useYourTables, YourTables } from './your-tables';
import type { GameListing } from '../../kit/contract';
import { describeGame, useGameInfo, widestSeats } from '../parts/game-info';
import { Cover } from '../parts/cover';
import { StartDialog, type StartMode } from './start-dialog';
import { LanguagePicker } from '../../ui/language-picker';

export function HomePage(): ComponentChildren {
  const yours = useYourTables();
  const count = yours.waiting.length;
  return (
    <>
      <PageBackground />
      <header class="hero">
        <FittedCanvas class="hero-sea" maxDensity={2} paint={paintSeascape} />
        <FittedCanvas class="hero-crest" paint={(canvas) => paintInto(canvas, crest)} />
        <Heading text={t('ui.site')} tab={count > 0 ? t('tables.tab', { count }) : undefined} />
        <p class="hero-tagline">{t('home.tagline')}</p>
        <JoinForm />
        <LanguagePicker compact />
      </header>
      <main class="page home">
        <YourTables {...yours} />
        <div class="game-cards">
          {listings.map((listing) => (
            <GameCard key={listing.id} listing={listing} />
          ))}
        </div>
        <ListedTables />
      </main>
      <Footer />
    </>
  );
}

function Footer(): ComponentChildren {
  const [settingsOpen, setSettingsOpen] = useState(false);
  return (
    <footer class="home-footer">
      <nav class="row" aria-label={t('home.more')}>
        {listings
          .filter((listing) => 'loadScorePad' in listing)
          .map((listing) => (
            <LinkButton key={listing.id} label={t('pad.title', { game: listing.title() })} href={`pad/${listing.id}`} />
          ))}
        <LinkButton label={t('home.openReplay')} href="replay" />
        <Button label={t('settings.title')} onClick={() => setSettingsOpen(true)} />
        <LinkButton label={t('credits.title')} href="credits" />
      </nav>
      <p class="soft">{t('home.unofficial')}</p>
      {settingsOpen && (
        <Dialog title={t('settings.title')} onClose={() => setSettingsOpen(false)}>
          <LanguagePicker />
          <SettingsFields />
        </Dialog>
      )}
    </footer>
  );
}

function GameCard({ listing }: { readonly listing: GameListing }): ComponentChildren {
  const [mode, setMode] = useState<StartMode | null>(null);
  const info = useGameInfo(listing.id);
  const titleId = useId();

  return (
    <section class="panel game-card" aria-labelledby={titleId}>
      <div class="game-card-picture">
        <Cover listing={listing} />
        <h2 id={titleId}>{listing.title()}</h2>
      </div>
      <p class="game-card-facts">{info && describeGame(info, widestSeats(info, listing)).join(' · ')}</p>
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
