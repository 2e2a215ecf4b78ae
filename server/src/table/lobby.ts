import type { BotLevel } from '@three-skulls/shared/engine/bots';
import type { CommandOf } from '@three-skulls/shared/protocol/commands';
import { Refusal } from '@three-skulls/shared/protocol/errors';
import type { TableSettings } from '@three-skulls/shared/protocol/table';
import type { StoredTable } from '../store/store';
import { requireBetweenMatches, type Facts, type Update } from './facts';
import { newBot, requirePerson, seatedPeople, withoutTheGone, withPerson } from './people';
import { chooseRuleset } from './rulesets';

export function choose(facts: Facts, { game: chosen, options }: CommandOf<'choose'>): Update {
  requireBetweenMatches(facts);
  const game = chosen ?? facts.table.game;
  const ruleset = chooseRuleset(game, options ?? (game === facts.table.game ? facts.table.options : undefined));
  const table = withoutTheGone({ ...facts.table, game, options: ruleset.plan.options, match: null });
  return { table, ruleset, live: null };
}

export function withSettings(table: StoredTable, changes: Partial<TableSettings>): StoredTable {
  const given = Object.entries(changes).filter((entry: [string, unknown]) => entry[1] !== undefined);
  return { ...table, settings: { ...table.settings, ...Object.fromEntries(given) } };
}

export function addBot(facts: Facts, level: BotLevel): Update {
  requireFreeSeat(facts);
  const { table } = facts;
  return { table: { ...table, people: [...table.people, newBot(table.people, level)] } };
}

export function setSeated(facts: Facts, personId: string, seated: boolean): Update {
  requireBetweenMatches(facts);
  const person = requirePerson(facts.table, personId);
  if (person.seated === seated) return {};
  if (seated && !person.bot && person.tokenHashes.length === 0) throw new Refusal('unknown-person');
  if (seated) requireFreeSeat(facts);
  return { table: withoutTheGone(withPerson(facts.table, personId, { seated })) };
}

function requireFreeSeat(facts: Facts): void {
  requireBetweenMatches(facts);
  if (seatedPeople(facts.table).length >= facts.ruleset.plan.seats.max) {
    throw new Refusal('table-full', 'Every seat is taken.');
  }
}
