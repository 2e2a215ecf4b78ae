import { schema, t, type SchemaType } from '@colyseus/schema';

// Schema has no null. An empty string, a time of 0 and a count of -1 each stand for "none".
// Times are milliseconds since 1970 by the server's clock.

export const PersonState = schema(
  {
    arrival: t.uint16().default(0),
    name: t.string().default(''),
    namesake: t.uint16().default(1),
    look: t.uint16().default(0),
    bot: t.string().default(''),
    connected: t.boolean().default(false),
    seated: t.boolean().default(false),
    muted: t.boolean().default(false),
    wantsSeat: t.int8().default(-1),
  },
  'Person',
);
export type PersonState = SchemaType<typeof PersonState>;

export const SeatState = schema(
  {
    personId: t.string().default(''),
    asked: t.boolean().default(false),
    standIn: t.boolean().default(false),
    resigned: t.boolean().default(false),
    answerBy: t.float64().default(0),
    answerSeconds: t.uint32().default(0),
    graceEndsAt: t.float64().default(0),
    bankSeconds: t.int32().default(-1),
    /** This seat's own view, flattened. Only its person's `StateView` holds it. */
    own: t.map('string').view(),
  },
  'Seat',
);
export type SeatState = SchemaType<typeof SeatState>;

export const SettingsState = schema(
  {
    pace: t.string().default(''),
    clockMode: t.string().default(''),
    clockSeconds: t.uint32().default(0),
    graceSeconds: t.uint32().default(0),
    listed: t.boolean().default(false),
    locked: t.boolean().default(false),
    chat: t.boolean().default(false),
    hints: t.boolean().default(false),
  },
  'Settings',
);
export type SettingsState = SchemaType<typeof SettingsState>;

export const TableState = schema(
  {
    /** Moves on when nothing else has changed, so that a patch always follows the messages that go with it. */
    revision: t.uint8().default(0),
    phase: t.string().default(''),
    paused: t.string().default(''),
    hostId: t.string().default(''),
    lastMatchId: t.string().default(''),
    settings: SettingsState,
    people: t.map(PersonState),
    /** Keyed by seat. Each is made when first needed and never moved, which the decoder needs. */
    seats: t.map(SeatState),
    /** The view that everyone shares, flattened. */
    shared: t.map('string'),
    /** The result, flattened. */
    result: t.map('string'),
  },
  'Table',
);
export type TableState = SchemaType<typeof TableState>;
