import type { BotLevel } from '../engine/bots';
import type { CommandOf } from '../protocol/commands';
import { Refusal } from '../protocol/errors';
import type { TableSettings } from '../protocol/table';
import { forgetRemoved, newBot, requirePerson, seatedPeople, withPerson } from './people';
import { chooseRuleset } from './rulesets';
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

export function withSettings(stored: StoredTable, changes: Partial<TableSettings>): StoredTable {
  const given = Object.entries(changes).filter((entry: [string, unknown]) => entry[1] !== undefined);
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
  if (seated && !person.bot && person.tokenHashes.length === 0) throw new Refusal('unknown-person');
  if (seated) requireFreeSeat(table);
  return { stored: forgetRemoved(withPerson(table.stored, personId, { seated })) };
}

function requireFreeSeat(table: Table): void {
  requireBetweenMatches(table);
  if (seatedPeople(table.stored).length >= table.ruleset.next.seats.max) {
    throw new Refusal('table-full', 'Every seat is taken.');
  }
}
