import { addTranslations, type GameListing } from '../../kit';
import english from '../../locales/en/skull-tales/listing.json' with { type: 'json' };

const t = addTranslations('skull-tales-listing', english);

export const skullTales: GameListing = {
  id: 'skull-tales',
  title: () => t('title'),
  blurb: () => t('blurb'),
  describeProgress: ({ at, of }) => (at === 0 ? t('mustering') : t('round', { at, of })),
  loadCover: async () => (await import('./art/cover')).COVER,
  guide: { options: { scenario: 'lesson' }, bots: 1 },
  quickBots: 1,
  loadScreen: async () => (await import('./screen')).screen,
  loadPages: async () => (await import('./pages')).pages,
};
