import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { LinkButton, Button } from '../../ui/button';
import { listings } from '../../games/registry';
import { paintInto } from '../../ui/art/picture';
import { PageBackground } from '../../ui/page-background';
import { Dialog } from '../../ui/dialog';
import { FittedCanvas } from '../../ui/fitted-canvas';
import { Heading } from '../../ui/heading';
import { SettingsFields } from '../parts/settings';
import { t } from '../site-words';
import { crest } from './crest';
import { GameCard } from './game-card';
import './home.css';
import { JoinForm } from './join-form';
import { paintSeascape } from './seascape';
import { ListedTables, YourTables } from './table-lists';

export function HomePage(): ComponentChildren {
  return (
    <>
      <PageBackground />
      <header class="hero">
        <FittedCanvas class="hero-sea" maxDensity={2} paint={paintSeascape} />
        <FittedCanvas class="hero-crest" paint={(canvas) => paintInto(canvas, crest)} />
        <Heading text={t('ui.site')} />
        <p class="hero-tagline">{t('home.tagline')}</p>
        <JoinForm />
      </header>
      <main class="page home">
        <YourTables />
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
          <SettingsFields />
        </Dialog>
      )}
    </footer>
  );
}
