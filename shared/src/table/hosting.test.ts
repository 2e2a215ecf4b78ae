import { FakeTable, refusal } from './testing/fake-table';

test('a player covers for a host who is away, and the host gets the table back', () => {
  const fake = new FakeTable({ graceSeconds: 30 });
  const [ann, bo] = [fake.host, fake.join('Bo')];
  ann.disconnect();
  fake.wait(29);
  expect(() => bo.send({ type: 'add-bot', level: 'easy' })).toThrow(refusal('not-host'));
  fake.wait(1);
  expect(fake.stored.hostId).toBe(bo.id);
  fake.restart();
  ann.reconnect();
  expect(fake.stored.hostId).toBe(ann.id);
});

test('a host who leaves hands the table on at once, and for good', () => {
  const fake = new FakeTable();
  const [ann, bo] = [fake.host, fake.join('Bo')];
  ann.send({ type: 'leave' });
  ann.connect();
  expect(fake.stored.hostId).toBe(bo.id);
});

test('someone who is removed is shown out, and their token is refused', () => {
  const fake = new FakeTable();
  const bo = fake.join('Bo');
  fake.host.send({ type: 'remove', personId: bo.id });
  expect(bo.connected).toBe(false);
  expect(() => bo.connect()).toThrow(refusal('bad-token'));
});

test('the newest tab takes over, and the older one cannot take it back unasked', () => {
  const fake = new FakeTable();
  fake.openLink(fake.host.token);
  expect(() => fake.host.reconnect()).toThrow(refusal('replaced'));
});
