import { addTranslations, readStored, wordsArrived, type GameListing } from '../../kit';
import english from '../../locales/en/skull-king/listing.json' with { type: 'json' };

const t = addTranslations('skull-king-listing', english);

/** Where the score pad keeps the results that it could not post. */
export const UNSENT_KEY = 'pad:skull-king-unsent';

export const skullKing: GameListing = {
  id: 'skull-king',
  title: () => t('title'),
  blurb: () => t('blurb'),
  describeProgress: ({ at, of }) => t('progress', { at, of }),
  loadCover: async () => (await import('./art/cover')).COVER,
  measures: [{ id: 'bids', title: () => t('bids.title'), note: () => t('bids.note') }],
  guide: { options: { edition: 'standard' }, bots: 2 },
  mostSeats: 9,
  quickBots: 3,
  loadScreen: async () => (await import('./screen')).screen,
  loadPages: async () => (await import('./pages')).pages,
  loadScorePad: async () => ({ Page: (await import('./pad/page/pad-page')).Page }),
  async resumeScorePad() {
    if (readStored(UNSENT_KEY) === undefined) return;
    const { postUnsent } = await import('./pad/unsent');
    await wordsArrived();
    postUnsent();
  },
};
