import german from '../../locales/de/ui.json' with { type: 'json' };
import { BOT_NAMES } from '@three-skulls/shared/protocol/table';
import i18next from 'i18next';
import { changeLanguage } from './catalogue';
import { shownName } from './names';

test('the name that a table gave a bot follows the language, and no other does', async () => {
  expect(BOT_NAMES.map((name) => shownName({ name, bot: 'easy' }))).toEqual(BOT_NAMES);
  await changeLanguage('de', async () => ({}));
  i18next.addResourceBundle('de', 'ui', german, true, true);

  expect(shownName({ name: 'Kelp', bot: 'easy' })).toBe('Seetang');
  expect(shownName({ name: 'Deckhand', namesake: 2, bot: 'easy' })).toBe('Matrose (2)');
  expect(shownName({ name: 'Kelp', bot: null })).toBe('Kelp');
  expect(shownName({ name: 'Polly', bot: 'hard' })).toBe('Polly');
});
