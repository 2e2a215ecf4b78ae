import { FakeTable } from './testing/fake-table';

function started(playForced: boolean) {
  const fake = new FakeTable({ game: 'skull-king', pace: 'normal' }, 1);
  const [ann, bo] = [fake.host, fake.join('Bo')];
  ann.send({ type: 'start' });
  bo.send({ type: 'set-standing-answers', playForced });
  const choices = () => fake.table.live!.match.prompts[bo.seat!]?.actions.length ?? 0;
  const untilBoIsAsked = () => {
    while (choices() === 0 && !fake.table.live!.match.result) ann.answer();
  };
  return { fake, bo, choices, untilBoIsAsked };
}

test.each([1, 6])('the forced cards of someone who thinks for %i s come to take about as long', (seconds) => {
  const { fake, bo, choices, untilBoIsAsked } = started(true);
  const forcedMs: number[] = [];
  for (untilBoIsAsked(); choices() > 0; untilBoIsAsked()) {
    const { startsAt } = fake.table.clocks.timers[bo.seat!]!;
    if (choices() > 1) {
      fake.wait((startsAt - fake.context.now) / 1000 + seconds);
      bo.answer();
    } else {
      fake.runNextEvent();
      forcedMs.push(fake.context.now - startsAt);
    }
  }
  const latest = forcedMs.slice(-6).map((ms) => ms / 1000 / seconds);
  expect(latest.filter((share) => share < 0.84 || share > 1.16)).toEqual([]);
  expect(new Set(latest).size).toBeGreaterThan(3);
  expect(new Set(fake.saved.match!.decisions.map(({ by }) => by))).toEqual(new Set(['player']));
});

test.each([
  ['who did not ask', false, false],
  ['whom the others can see to be away', true, true],
])('no card is played for someone %s', (_, playForced, isAway) => {
  const { fake, bo, choices, untilBoIsAsked } = started(playForced);
  bo.answer();
  untilBoIsAsked();
  if (isAway) bo.disconnect();
  fake.wait(15);
  expect(choices()).toBe(1);
});
