import type { BotLevel } from '../engine/bots';
import type { CommandOf } from '../protocol/commands';
import { Refusal } from '../protocol/errors';
import { MAX_TITLE_LENGTH, type TableSettings } from '../protocol/table';
import { printable, readName } from './input';
import { forgetRemoved, newBot, requirePerson, seatedPeople, withPerson } from './people';
import { withFreshGrace } from './presence';
import { chooseRuleset } from './rulesets';
import { clockAfter, isSlow } from './slow';
import type { StoredTable } from './stored';
import { requireBetweenMatches, type Context, type Table, type Update } from './table';

export function choose(table: Table, { game: chosen, options }: CommandOf<'choose'>): Update {
  requireBetweenMatches(table);
  const { stored } = table;
  const game = chosen ?? stored.game;
  const ruleset = chooseRuleset(game, options ?? (game === stored.game ? stored.options : undefined));
  return {
    stored: forgetRemoved({ ...stored, game, options: ruleset.next.options, match: null }),
    ruleset,
    live: null,
  };
}

/** A change between live and slow recalls every stand-in, and counts nobody's earlier absence. */
export function configure(table: Table, changes: Partial<TableSettings>, { now }: Context): Update {
  const stored = withSettings(table.stored, changes);
  return isSlow(stored) === isSlow(table.stored)
    ? { stored }
    : { stored, presence: withFreshGrace(table.presence, now) };
}

export function withSettings(stored: StoredTable, changes: Partial<TableSettings>): StoredTable {
  const title = changes.title && readTitle(changes.title);
  const given = Object.entries({ ...changes, title, clock: clockAfter(stored.settings, changes) }).filter(
    (entry: [string, unknown]) => entry[1] !== undefined,
  );
  return { ...stored, settings: { ...stored.settings, ...Object.fromEntries(given) } };
}

export function addBot(table: Table, level: BotLevel, { random }: Context): Update {
  requireFreeSeat(table);
  const { stored } = table;
  return { stored: { ...stored, people: [...stored.people, newBot(stored.people, level, random)] } };
}

export function setSeated(table: Table, personId: string, seated: boolean): Update {
  requireBetweenMatches(table);
  const person = requirePerson(table.stored, personId);
  if (person.seated === seated) return {};
  if (seated && person.retired) throw new Refusal('unknown-person');
  if (seated) requireFreeSeat(table);
  return { stored: forgetRemoved(withPerson(table.stored, personId, { seated })) };
}

export function setSeatOrder(table: Table, personIds: readonly string[]): Update {
  requireBetweenMatches(table);
  const { stored } = table;
  const seated = seatedPeople(stored);
  if (personIds.length !== seated.length || seated.some(({ id }) => !personIds.includes(id))) {
    throw new Refusal('bad-request', 'Name everyone who is seated, once each.', { reason: 'order' });
  }
  const ordered = personIds.map((id) => requirePerson(stored, id));
  return { stored: { ...stored, people: [...ordered, ...stored.people.filter((person) => !person.seated)] } };
}

function readTitle(typed: string): string {
  return printable(typed) && readName(typed, MAX_TITLE_LENGTH);
}

function requireFreeSeat(table: Table): void {
  requireBetweenMatches(table);
  if (seatedPeople(table.stored).length >= table.ruleset.next.seats.max) {
    throw new Refusal('table-full', 'Every seat is taken.', { reason: 'noSeat' });
  }
}
