import { addTranslations, type GameListing } from '../../kit';
import english from '../../locales/en/skullywugs/listing.json' with { type: 'json' };

const t = addTranslations('skullywugs-listing', english);

export const skullywugs: GameListing = {
  id: 'skullywugs',
  title: () => t('title'),
  blurb: () => t('blurb'),
  describeProgress: (progress) => t('progress', { ...progress }),
  loadCover: async () => (await import('./art/cover')).COVER,
  guide: { options: {}, bots: 1 },
  quickBots: 2,
  loadScreen: async () => (await import('./screen')).screen,
  loadPages: async () => (await import('./pages')).pages,
};
