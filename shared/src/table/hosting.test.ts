import { FakeTable, refusal, regulars } from './testing/fake-table';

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

describe('with everyone away, a stranger who has the code', () => {
  function deserted(during: 'lobby' | 'match') {
    const { fake, ann, bo, cy } = regulars();
    if (during === 'match') ann.send({ type: 'start' });
    for (const phone of [ann, bo, cy]) phone.disconnect();
    const [eve, eveAgain] = ['Eve', 'Eve'].map((name) => fake.join(name, { watch: during === 'match' }));
    fake.wait(30 * 86_400);
    return { fake, ann, eve, eveAgain };
  }

  test.each(['lobby', 'match'] as const)('gains nothing by waiting in a %s', (during) => {
    const { fake, ann, eve, eveAgain } = deserted(during);
    expect(fake.stored.hostId).toBe(ann.id);
    expect(() => eve.send({ type: 'delete-table' })).toThrow(refusal('not-host'));
    eve.send({ type: 'claim', personId: ann.id });
    const approval = { type: 'answer-claim', askerId: eve.id, approve: true } as const;
    expect(() => eve.send(approval)).toThrow(refusal('own-request'));
    expect(() => eveAgain.send(approval)).toThrow(refusal('not-regular'));
  });

  test('cannot give themselves a seat', () => {
    const { eve, eveAgain } = deserted('match');
    eve.send({ type: 'ask-for-seat', seat: 1 });
    const approval = { type: 'answer-seat-request', personId: eve.id, approve: true } as const;
    for (const sender of [eve, eveAgain]) expect(() => sender.send(approval)).toThrow(refusal('not-host'));
  });
});

test('a guest who hosts in the night does not become a regular by playing', () => {
  const { fake, ann, bo, cy } = regulars();
  const eve = fake.join('Eve');
  for (const phone of [ann, bo, cy]) phone.disconnect();
  fake.wait(30);
  eve.send({ type: 'choose', game: 'skullywugs' });
  fake.playMatch([eve]);
  expect(fake.person(eve).trust).toBe('guest');
  expect(() => eve.send({ type: 'remove', personId: bo.id })).toThrow(refusal('not-regular'));
  expect(() => eve.send({ type: 'remove', personId: ann.id })).toThrow(refusal('is-owner'));
});

test('a host who is watching needs another regular to approve their own request', () => {
  const { fake, ann, bo, cy } = regulars();
  ann.send({ type: 'set-seated', seated: false });
  ann.send({ type: 'add-bot', level: 'easy' });
  ann.send({ type: 'start' });
  cy.disconnect();
  const approval = { type: 'answer-seat-request', personId: ann.id, approve: true } as const;
  for (const seat of [1, 2]) {
    ann.send({ type: 'ask-for-seat', seat });
    expect(() => ann.send(approval)).toThrow(refusal('own-request'));
  }
  bo.send(approval);
  expect([ann.seat, fake.stored.hostId]).toEqual([2, ann.id]);
});

describe('a host who is connected but idle', () => {
  function stalled() {
    const { fake, ann, bo, cy } = regulars({ graceSeconds: 86_400 });
    ann.send({ type: 'start' });
    bo.answer();
    cy.answer();
    bo.send({ type: 'nudge', personId: ann.id });
    return { fake, ann, bo, cy };
  }

  test('is played past after a minute of warning, and has it all back with one tap', () => {
    const { fake, ann, bo } = stalled();
    fake.wait(59);
    expect([fake.table.live!.match.step, fake.stored.hostId]).toEqual([2, ann.id]);
    fake.wait(1);
    expect([fake.saved.match!.decisions[2].by, fake.stored.hostId]).toEqual(['stand-in', bo.id]);
    ann.send({ type: 'here' });
    expect(fake.stored.hostId).toBe(ann.id);
  });

  test('calls the warning off by answering it', () => {
    const { fake, ann } = stalled();
    ann.send({ type: 'here' });
    fake.wait(3600);
    expect(fake.table.live!.match.step).toBe(2);
  });

  test('keeps their hand to themselves', () => {
    const { fake, ann } = stalled();
    fake.wait(60);
    const eve = fake.join('Eve', { watch: true });
    expect(() => eve.send({ type: 'ask-for-seat', seat: 0 })).toThrow(refusal('seat-taken'));
    expect(() => eve.send({ type: 'claim', personId: ann.id })).toThrow(refusal('person-here'));
  });

  test('cannot hold the match paused', () => {
    const { fake, ann, bo } = stalled();
    ann.send({ type: 'set-paused', paused: true });
    bo.send({ type: 'nudge', personId: ann.id });
    fake.wait(60);
    bo.send({ type: 'set-paused', paused: false });
    fake.wait(0);
    expect(fake.table.live!.match.step).toBeGreaterThan(2);
  });

  test('is nudged only by a player, and others only while they are asked', () => {
    const { fake, ann, bo, cy } = stalled();
    const eve = fake.join('Eve', { watch: true });
    expect(() => eve.send({ type: 'nudge', personId: ann.id })).toThrow(refusal('not-seated'));
    expect(() => bo.send({ type: 'nudge', personId: cy.id })).toThrow(refusal('not-awaited'));
  });
});
