import { detailsOf } from './details';
import { FakeTable, refusal, regulars, type Phone } from './testing/fake-table';

function approved(asker: Phone, personId: string, approver: Phone, borrow = false) {
  asker.send({ type: 'claim', personId, borrow });
  approver.send({ type: 'answer-claim', askerId: asker.id, approve: true });
}

const names = (fake: FakeTable) => fake.stored.people.filter(({ merged }) => !merged).map(({ name }) => name);

describe('a regular in a new browser', () => {
  test.each(['lobby', 'match', 'result'])('is themselves again in the %s, and the table is told', (phase) => {
    const { fake, ann, bo, cy } = regulars();
    if (phase !== 'lobby') ann.send({ type: 'start' });
    if (phase === 'result') fake.play([ann, bo, cy]);
    bo.disconnect();
    const newPhone = fake.join('Bo', { watch: phase === 'match' });
    approved(newPhone, bo.id, cy);
    expect([newPhone.id, newPhone.seat, names(fake)]).toEqual([bo.id, bo.seat, ['Ann', 'Bo', 'Cy']]);
    expect(fake.table.chat.at(-1)).toMatchObject({ news: { kind: 'claimed', person: 'Bo', other: 'Cy' } });

    fake.restart();
    for (const phone of [bo, newPhone]) phone.connect();
    expect(newPhone.id).toBe(bo.id);
  });

  test('stays as they were if the claim is declined or withdrawn', () => {
    const { fake, ann, bo } = regulars();
    bo.disconnect();
    const eve = fake.join('Eve');
    const approval = { type: 'answer-claim', askerId: eve.id, approve: true } as const;
    eve.send({ type: 'claim', personId: bo.id });
    ann.send({ ...approval, approve: false });
    expect(() => ann.send(approval)).toThrow(refusal('unknown-person'));
    eve.send({ type: 'claim', personId: bo.id });
    eve.send({ type: 'claim', personId: null });
    expect(() => ann.send(approval)).toThrow(refusal('unknown-person'));
  });

  test('who has already played as "Bo (2)" is merged, which an owner can undo', () => {
    const { fake, ann, bo, cy } = regulars({ graceSeconds: 1 });
    bo.disconnect();
    const twin = fake.join('Bo');
    const twinId = twin.id;
    ann.send({ type: 'start' });
    expect(() => twin.send({ type: 'claim', personId: bo.id })).toThrow(refusal('seat-taken'));
    fake.play([ann, cy, twin]);
    approved(twin, bo.id, ann);
    expect([twin.id, names(fake)]).toEqual([bo.id, ['Ann', 'Bo', 'Cy']]);
    ann.send({ type: 'undo-merge', personId: twinId });
    expect(twin.id).toBe(twinId);
  });
});

describe('a phone that a regular lends', () => {
  function lent(how: 'claim' | 'ask-for-seat' = 'claim') {
    const { fake, ann, bo, cy } = regulars();
    const cyId = cy.id;
    cy.send({ type: 'set-seated', seated: false });
    ann.send({ type: 'add-bot', level: 'easy' });
    ann.send({ type: 'start' });
    bo.disconnect();
    if (how === 'claim') approved(cy, bo.id, ann);
    else {
      cy.send({ type: 'ask-for-seat', seat: 1 });
      ann.send({ type: 'answer-seat-request', personId: cyId, approve: true });
    }
    return { fake, ann, bo, phone: cy, cyId };
  }

  test.each(['claim', 'ask-for-seat'] as const)('by %s plays this match, and is its owner’s for the next', (how) => {
    const { fake, ann, bo, phone, cyId } = lent(how);
    fake.restart();
    for (const device of [ann, phone]) device.connect();
    expect([phone.id, phone.seat]).toEqual([bo.id, 1]);
    fake.play([ann, phone]);
    expect(phone.seat).toBe(1);
    phone.send({ type: 'rematch', after: fake.stored.lastMatchId! });
    expect([phone.id, phone.seat, names(fake)]).toEqual([cyId, null, ['Ann', 'Bo', 'Cy', 'Barnacle']]);
  });

  test('is its owner’s when it is opened the next day, though the match is unfinished', () => {
    const { fake, phone, cyId } = lent();
    fake.restart();
    fake.wait(86_400);
    phone.connect();
    expect(phone.id).toBe(cyId);
  });

  test('is its owner’s once the borrower is back on their own', () => {
    const { bo, phone, cyId } = lent();
    bo.connect();
    phone.connect();
    expect([phone.id, bo.connected]).toEqual([cyId, true]);
  });

  test('can be given back, and its owner can then take no other seat', () => {
    const { phone, cyId } = lent();
    phone.send({ type: 'sign-out', deviceId: phone.deviceId });
    expect([phone.id, phone.seat]).toEqual([cyId, null]);
    expect(() => phone.send({ type: 'ask-for-seat', seat: 2 })).toThrow(refusal('seat-taken'));
  });

  test('can do nothing that outlasts the loan', () => {
    const { fake, bo, phone } = lent();
    expect(() => phone.send({ type: 'sign-out', deviceId: bo.deviceId })).toThrow(refusal('borrowed-device'));
    expect(() => phone.send({ type: 'edit-person', name: 'Oaf' })).toThrow(refusal('borrowed-device'));
    expect(() => fake.apply({ type: 'link-device', personId: bo.id, tokenHash: 'x' })).toThrow(
      refusal('borrowed-device'),
    );
  });
});

test('a person sees their own devices, and can sign one out', () => {
  const { fake, ann, bo } = regulars();
  fake.apply({ type: 'link-device', personId: bo.id, tokenHash: 'link' });
  const tablet = fake.openLink('link', { token: 'link', device: 'iPad' });
  expect(detailsOf(fake.table)(bo.id).devices).toMatchObject([
    { name: '', current: false },
    { name: 'iPad', current: true },
  ]);
  expect(() => ann.send({ type: 'sign-out', deviceId: bo.deviceId })).toThrow(refusal('unknown-device'));
  tablet.send({ type: 'sign-out', deviceId: bo.deviceId });
  expect(() => bo.connect()).toThrow(refusal('bad-token'));
  tablet.send({ type: 'sign-out', deviceId: tablet.deviceId });
  expect(tablet.dismissed).toBe('signed-out');
});
