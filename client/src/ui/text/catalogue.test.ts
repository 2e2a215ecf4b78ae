import { addTranslations, changeLanguage, wordsArrived } from './catalogue';

const t = addTranslations('catalogue-test', {
  said: '{{name}}: {{text}}',
  secret: 'from the catalogue',
  ships_one: 'one ship',
  ships_other: '{{count}} ships',
});

test.each(['Zoë', '李雷', '🏴‍☠️', '<b>x</b>', '=1+1', '__proto__', '$&', '$$', '$t(secret)', '{{text}}', '{{-text}}'])(
  'the name %s is shown as typed',
  (name) => {
    expect(t('said', { name, text: 'ahoy' })).toBe(`${name}: ahoy`);
    expect(t('said', { name: 'Ann', text: name })).toBe(`Ann: ${name}`);
  },
);

test('a count picks the plural', () => {
  expect([t('ships', { count: 1 }), t('ships', { count: 3 })]).toEqual(['one ship', '3 ships']);
});

test('words that failed to come are fetched again by whoever next waits for them', async () => {
  let isOnline = false;
  await changeLanguage('de', async () => (isOnline ? { hello: 'Hallo' } : Promise.reject(new Error('No signal'))));
  const late = addTranslations('late', { $file: 'late' });
  await expect(wordsArrived()).rejects.toThrow('No signal');
  expect(late('hello')).not.toBe('Hallo');
  isOnline = true;
  await wordsArrived();
  expect(late('hello')).toBe('Hallo');
});
