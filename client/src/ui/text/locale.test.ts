import { changeLanguage } from './catalogue';
import { formatDuration } from './duration';
import { formatNumber, formatPercent } from './format';
import { bestLanguage } from './locale';

test.each([
  [['es-MX', 'en'], 'es'],
  [['it-IT', 'DE-at', 'en'], 'de'],
  [['en-US', 'de'], 'en'],
  [['pt-BR'], 'pt-BR'],
  [['pt-AO'], 'pt'],
  [['ja'], 'en'],
  [[], 'en'],
])('a browser that wants %j gets %s', (wanted, shown) => {
  expect(bestLanguage(wanted, ['de', 'en', 'es', 'pt', 'pt-BR'])).toBe(shown);
});

test('figures follow the language', async () => {
  await changeLanguage('de', async () => ({}));
  expect([formatNumber(-1234.5, 1), formatPercent(0.5), formatDuration(7200)]).toEqual([
    '−1.234,5',
    '50\u00a0%',
    '2 Stunden',
  ]);
});
