import { range } from '../engine/lists';
import { displayName } from '../protocol/table';
import { absentRegulars } from './details';
import { ownersOf } from './owning';
import { FakeTable, refusal, regulars } from './testing/fake-table';

const shownNames = (fake: FakeTable) => fake.stored.people.map(displayName);

test.each([
  ['A\u200bnn', 'A\u200bnn (2)'],
  ['ANN', 'ANN (2)'],
  ['\u0410nn', '\u0410nn (2)'],
  ['Ａｎｎ', 'Ａｎｎ (2)'],
  ['Ann\u2800', 'Ann\u2800 (2)'],
  ['Anna', 'Anna'],
])('beside Ann, %j is shown as %j', (typed, shown) => {
  const fake = new FakeTable();
  expect(displayName(fake.person(fake.join(typed)))).toBe(shown);
});

test('a typed "(2)" never reads like a twin’s', () => {
  const fake = new FakeTable();
  for (const name of ['Ann', 'Ann (2)', 'Ann (3)', 'Ann']) fake.join(name);
  expect(shownNames(fake)).toEqual(['Ann', 'Ann (2)', 'Ann (2) (2)', 'Ann (3)', 'Ann (4)']);
});

test('people change their own name and face, and an owner anyone’s', () => {
  const { fake, ann, bo, cy } = regulars();
  bo.send({ type: 'edit-person', name: 'cy', look: 7 });
  expect(() => bo.send({ type: 'edit-person', personId: cy.id, name: 'Oaf' })).toThrow(refusal('not-owner'));
  ann.send({ type: 'edit-person', personId: cy.id, name: 'Cyrus' });
  expect([shownNames(fake), fake.person(bo).look]).toEqual([['Ann', 'cy (2)', 'Cyrus'], 7]);
});

test('guests who have played and gone never fill a table, and keep their tokens', () => {
  const fake = new FakeTable({}, 1, { peoplePerTable: 4 });
  const guests = range(12).map((guest) => {
    const phone = fake.join(`Guest ${guest}`);
    fake.host.send({ type: 'start' });
    fake.host.send({ type: 'abandon' });
    phone.send({ type: 'leave' });
    phone.disconnect();
    return { phone, id: phone.id };
  });
  guests[0].phone.connect();
  expect(guests[0].phone.id).toBe(guests[0].id);
});

test('owning can be shared and handed on, but never left to nobody', () => {
  const { fake, ann, bo } = regulars();
  expect(() => ann.send({ type: 'set-owner', personId: ann.id, owner: false })).toThrow(refusal('last-owner'));
  ann.send({ type: 'set-owner', personId: bo.id, owner: true });
  ann.send({ type: 'set-owner', personId: ann.id, owner: false });
  expect(ownersOf(fake.stored).map(displayName)).toEqual(['Bo']);
  bo.send({ type: 'make-host', personId: bo.id });
  expect(fake.stored.hostId).toBe(bo.id);
});

test('a merge makes both people’s devices one person’s, and undoing it parts them again', () => {
  const { fake, ann, bo, cy } = regulars();
  const [annId, cyId] = [ann.id, cy.id];
  cy.disconnect();
  ann.send({ type: 'merge-people', keepId: cyId, dropId: annId });
  expect([ann.id, fake.stored.hostId, ownersOf(fake.stored).map(displayName)]).toEqual([cyId, cyId, ['Cy']]);
  expect(() => bo.send({ type: 'undo-merge', personId: annId })).toThrow(refusal('not-owner'));
  ann.send({ type: 'undo-merge', personId: annId });
  expect([ann.id, ownersOf(fake.stored).map(displayName)]).toEqual([annId, ['Ann']]);
});

test('an owner cannot merge their way into a hand', () => {
  const { ann, bo } = regulars();
  ann.send({ type: 'set-seated', seated: false });
  ann.send({ type: 'start' });
  bo.disconnect();
  expect(() => ann.send({ type: 'merge-people', keepId: bo.id, dropId: ann.id })).toThrow(refusal('match-running'));
});

test('the invite offers those who are absent, until they are retired', () => {
  const { fake, ann, bo, cy } = regulars();
  fake.join('Eve', { watch: true }).disconnect();
  const offered = () => absentRegulars(fake.stored, [ann.id]).map(({ name }) => name);
  expect(offered()).toEqual(['Bo', 'Cy']);
  ann.send({ type: 'set-retired', personId: bo.id, retired: true });
  ann.send({ type: 'remove', personId: cy.id });
  expect([offered(), cy.dismissed]).toEqual([[], 'removed']);
  bo.connect();
  expect(offered()).toEqual(['Bo']);
});

test('the host orders the seats, or has them drawn for each match', () => {
  const { ann, bo, cy } = regulars();
  expect(() => ann.send({ type: 'set-seat-order', personIds: [cy.id, cy.id, ann.id] })).toThrow(refusal('bad-request'));
  ann.send({ type: 'set-seat-order', personIds: [cy.id, ann.id, bo.id] });
  const seatsInNewMatch = () => {
    ann.send({ type: 'start' });
    const seats = [ann.seat, bo.seat, cy.seat].join('');
    ann.send({ type: 'abandon' });
    return seats;
  };
  expect(seatsInNewMatch()).toBe('120');
  ann.send({ type: 'configure', settings: { shuffleSeats: true } });
  expect(new Set(range(60).map(seatsInNewMatch)).size).toBe(6);
});

describe('a match counts for whoever played most of a seat', () => {
  function takenOver(seat: number, round: number) {
    const fake = new FakeTable();
    const [ann, bo, dee] = [fake.host, fake.join('Bo'), fake.join('Dee', { watch: true })];
    ann.send({ type: 'add-bot', level: 'easy' });
    ann.send({ type: 'start' });
    fake.play([ann, bo], () => fake.table.live!.progress.at === round);
    if (seat === 1) bo.send({ type: 'resign' });
    dee.send({ type: 'ask-for-seat', seat });
    ann.send({ type: 'answer-seat-request', personId: dee.id, approve: true });
    fake.restart();
    for (const phone of [ann, bo, dee]) phone.connect();
    fake.play([ann, bo, dee]);
    return fake.saved.match!.end!.players[seat];
  }

  test('a bot that was relieved in the last round', () => {
    expect(takenOver(2, 10)).toMatchObject({
      name: 'Barnacle',
      bot: 'easy',
      playedBy: [
        { name: 'Barnacle', decisions: 54 },
        { name: 'Dee', decisions: 11 },
      ],
    });
  });

  test('a player who resigned in the last round', () => expect(takenOver(1, 10).name).toBe('Bo'));
  test('a spectator who took over early', () => expect(takenOver(2, 2)).toMatchObject({ name: 'Dee', bot: null }));
});

test('passers-by whom a table has forgotten leave nothing in its memory', () => {
  const fake = new FakeTable({}, 1, { peoplePerTable: 8 });
  for (const number of range(40)) fake.join(`Visitor ${number}`, { watch: true }).disconnect();
  expect([fake.stored.people.length, fake.table.presence.people.size]).toEqual([8, 8]);
});

test('resigning and taking the seat back, again and again, does not make the table grow', () => {
  const { fake, ann } = regulars();
  ann.send({ type: 'start' });
  for (let time = 0; time < 20; time++) {
    ann.send({ type: 'resign' });
    ann.send({ type: 'ask-for-seat', seat: 0 });
    ann.send({ type: 'answer-seat-request', personId: ann.id, approve: true });
  }
  expect(fake.stored.match!.seats[0]).toMatchObject({ resigned: false, formerHolders: [{ personId: ann.id }] });
});
