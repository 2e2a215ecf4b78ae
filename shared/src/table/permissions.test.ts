import type { TableCommand } from './commands';
import { FakeTable, refusal, type Phone } from './testing/fake-table';

// Each row is a row of "Who can do what" in docs/security.md. Each role is tried with nothing but that role.

const ROLES = ['newcomer', 'guest', 'regular', 'host', 'owner', 'borrowed'] as const;
type Role = (typeof ROLES)[number];
type Scene = ReturnType<typeof scene>;

/** Everyone is seated but the newcomer. `borrowed` is a second owner, on someone else's phone. */
function scene() {
  const fake = new FakeTable({ options: { edition: 'publisher' } });
  const [owner, regular, host, absent, coOwner] = [
    fake.host,
    ...['Reg', 'Hal', 'Abe', 'Cora'].map((name) => fake.join(name)),
  ];
  owner.send({ type: 'start' });
  owner.send({ type: 'abandon' });
  const guest = fake.join('Gus');
  const [newcomer, borrowed, asker, passerBy] = ['New', 'Len', 'Ask', 'Pam'].map((name) =>
    fake.join(name, { watch: true }),
  );
  owner.send({ type: 'set-owner', personId: coOwner.id, owner: true });
  owner.send({ type: 'make-host', personId: host.id });
  for (const phone of [absent, coOwner]) phone.disconnect();
  borrowed.send({ type: 'claim', personId: coOwner.id, borrow: true });
  owner.send({ type: 'answer-claim', askerId: borrowed.id, approve: true });
  asker.send({ type: 'claim', personId: absent.id });
  return { fake, owner, regular, host, guest, newcomer, borrowed, absent, asker, passerBy };
}

const started = ({ host }: Scene) => host.send({ type: 'start' });

function finished({ fake, host }: Scene) {
  host.send({ type: 'start' });
  fake.apply({ type: 'game-fault' });
}

function botSeatWanted({ host, passerBy }: Scene) {
  host.send({ type: 'add-bot', level: 'easy' });
  host.send({ type: 'start' });
  passerBy.send({ type: 'ask-for-seat', seat: 6 });
}

function merged({ owner, absent, passerBy }: Scene) {
  owner.send({ type: 'merge-people', keepId: passerBy.id, dropId: absent.id });
}

const ALL = [...ROLES];
const PLAYERS: Role[] = ['guest', 'regular', 'host', 'owner', 'borrowed'];
const ON_OWN_DEVICE = ALL.filter((role) => role !== 'borrowed');

const ROWS: [string, Role[], (scene: Scene, sender: Phone) => TableCommand, ((scene: Scene) => void)?][] = [
  ['chat', ALL, () => ({ type: 'say', text: 'Ahoy' })],
  ['sit down', ALL, () => ({ type: 'set-seated', seated: true })],
  ['change their own name', ON_OWN_DEVICE, () => ({ type: 'edit-person', name: 'Zed' })],
  ['claim to be someone', ON_OWN_DEVICE, ({ absent }) => ({ type: 'claim', personId: absent.id })],
  ['start a rematch', PLAYERS, ({ fake }) => ({ type: 'rematch', after: fake.stored.lastMatchId! }), finished],
  [
    'nudge',
    PLAYERS,
    ({ host, regular }, sender) => ({ type: 'nudge', personId: (sender === host ? regular : host).id }),
    started,
  ],
  [
    'answer a claim',
    ['regular', 'host', 'owner', 'borrowed'],
    ({ asker }) => ({ type: 'answer-claim', askerId: asker.id, approve: true }),
  ],
  ['choose the game', ['host'], () => ({ type: 'choose', game: 'skullywugs' })],
  ['change the settings', ['host'], () => ({ type: 'configure', settings: { title: 'Ours' } })],
  ['add a bot', ['host'], () => ({ type: 'add-bot', level: 'easy' })],
  ['unseat another', ['host'], ({ absent }) => ({ type: 'set-seated', seated: false, personId: absent.id })],
  [
    'order the seats',
    ['host'],
    ({ fake }) => ({
      type: 'set-seat-order',
      personIds: fake.stored.people.filter(({ seated }) => seated).map(({ id }) => id),
    }),
  ],
  ['call the table together', ['host'], () => ({ type: 'call-together' })],
  ['turn notifications off', ON_OWN_DEVICE, () => ({ type: 'set-notifications', address: null })],
  ['start', ['host'], () => ({ type: 'start' })],
  ['pause', ['host'], () => ({ type: 'set-paused', paused: true }), started],
  ['abandon', ['host'], () => ({ type: 'abandon' }), started],
  [
    'give away a bot’s seat',
    ['host'],
    ({ passerBy }) => ({ type: 'answer-seat-request', personId: passerBy.id, approve: true }),
    botSeatWanted,
  ],
  ['mute', ['host'], ({ passerBy }) => ({ type: 'mute', personId: passerBy.id, muted: true })],
  ['remove', ['host'], ({ absent }) => ({ type: 'remove', personId: absent.id })],
  ['name a host', ['host', 'owner'], ({ regular }) => ({ type: 'make-host', personId: regular.id })],
  ['rename another', ['owner'], ({ absent }) => ({ type: 'edit-person', personId: absent.id, name: 'Zed' })],
  ['retire', ['owner'], ({ absent }) => ({ type: 'set-retired', personId: absent.id, retired: true })],
  ['merge', ['owner'], ({ absent, passerBy }) => ({ type: 'merge-people', keepId: absent.id, dropId: passerBy.id })],
  ['undo a merge', ['owner'], ({ absent }) => ({ type: 'undo-merge', personId: absent.id }), merged],
  ['set the league’s minimum', ['owner'], () => ({ type: 'configure', settings: { minMatches: 5 } })],
  ['start a season', ['owner'], () => ({ type: 'start-season', name: 'Spring' })],
  ['name an owner', ['owner'], ({ regular }) => ({ type: 'set-owner', personId: regular.id, owner: true })],
  ['delete the table', ['owner'], () => ({ type: 'delete-table' })],
  ['remove an owner', [], ({ owner }) => ({ type: 'remove', personId: owner.id })],
];

const NOT_ALLOWED = expect.stringMatching(/^(not-(host|owner|regular|seated)|is-owner|borrowed-device)$/);

describe.each(ROWS.map(([name, allowed, command, prepare]) => ({ name, allowed, command, prepare })))(
  '$name',
  ({ allowed, command, prepare }) => {
    test.each(ROLES)(`is for ${allowed.join(', ') || 'nobody'}: %s`, (role) => {
      const table = scene();
      prepare?.(table);
      const sender = table[role];
      const send = () => sender.send(command(table, sender));
      if (allowed.includes(role)) expect(send).not.toThrow();
      else expect(send).toThrow(refusal(NOT_ALLOWED));
    });
  },
);

test.each(ROLES)('only a device of one’s own makes a private link: %s', (role) => {
  const table = scene();
  const link = () => table.fake.apply({ type: 'link-device', personId: table[role].id, tokenHash: 'link' });
  if (role === 'borrowed') expect(link).toThrow(refusal('borrowed-device'));
  else expect(link).not.toThrow();
});
