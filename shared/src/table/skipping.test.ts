import { FakeTable, refusal } from './testing/fake-table';

/** Ann and three bots. */
function withAnnOut() {
  const fake = new FakeTable({ game: 'skull-tales', options: { scenario: 1 }, pace: 'normal' });
  const ann = fake.host;
  for (let bots = 0; bots < 3; bots++) ann.send({ type: 'add-bot', level: 'normal' });
  ann.send({ type: 'start' });
  expect(() => ann.send({ type: 'skip-to-result' })).toThrow(refusal('still-playing'));
  const live = fake.table.live!;
  // Whether a gang is out is the game's to say, and is tested with it.
  fake.table = {
    ...fake.table,
    live: { ...live, match: { ...live.match, rules: { ...live.match.rules, isOut: () => true } } },
  };
  return { fake, ann };
}

test('once every person is out, the bots can be made to finish without pauses', () => {
  const { fake, ann } = withAnnOut();
  ann.send({ type: 'skip-to-result' });
  fake.play([ann], () => fake.table.live!.match.step > 20);
  const askedAt = fake.now;
  fake.play([ann], () => fake.table.live!.match.step > 60);
  expect(fake.now).toBe(askedAt);
  expect(fake.stored.settings.pace).toBe('normal');
});

test('a spectator cannot ask for that', () => {
  const { fake } = withAnnOut();
  expect(() => fake.join('Cy', { watch: true }).send({ type: 'skip-to-result' })).toThrow(refusal('not-seated'));
});
