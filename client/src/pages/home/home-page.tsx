import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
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
            <a key={listing.id} class="button" href={`pad/${listing.id}`}>
              {t('pad.title', { game: listing.title() })}
            </a>
          ))}
        <a class="button" href="replay">
          {t('home.openReplay')}
        </a>
        <button type="button" class="button" onClick={() => setSettingsOpen(true)}>
          {t('settings.title')}
        </button>
        <a class="button" href="credits">
          {t('credits.title')}
        </a>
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
