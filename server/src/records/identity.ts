import type { BotLevel } from '@three-skulls/shared/engine/bots';
import { lookOf } from '@three-skulls/shared/protocol/look';
import { foldName } from '@three-skulls/shared/protocol/names';
import { displayName } from '@three-skulls/shared/protocol/table';
import { mainRecordOf } from '@three-skulls/shared/table/people';
import type { StoredPerson, StoredTable } from '@three-skulls/shared/table/stored';
import type { PastPlayer } from '../store/history';

/** Who a past match's player is today. The `key` of one of the table's people is their id. */
export interface Identity {
  readonly key: string;
  readonly name: string;
  readonly look: number;
  readonly bot: BotLevel | null;
}

/** Takes a match's players, and answers by seat. Two people who have since been merged get the same key. */
export type Identify = (players: readonly PastPlayer[]) => Identity[];

/** Everyone that a name could mean. */
interface Bearers {
  readonly present: Identity | undefined;
  readonly former: Identity | undefined;
  /** Someone who has only ever played with real cards. */
  readonly guest: Identity;
}

/**
 * Nothing stored is rewritten by a merge or a new name. Each past player is looked up in the table as it is now, so
 * undoing a merge parts the records again.
 */
export function identifierFor(table: StoredTable): Identify {
  const byId = new Map(table.people.map((person) => [person.id, identityOf(table, person)]));
  const bearersOf = nameLookup(table);

  function known({ name, bot, look, personId }: PastPlayer): Identity | undefined {
    const person = personId === undefined ? undefined : byId.get(personId);
    // A bot that is added again is a new person at the table, so its name and level stand for it.
    return bot === null ? person : { key: `bot ${bot} ${name}`, name, bot, look: look ?? person?.look ?? lookOf(name) };
  }

  return (players) =>
    players.map((player) => {
      const identity = known(player);
      if (identity) return identity;
      // This name was never tied to anyone, so it is older than any change of name, and its first bearer has it.
      const { present, former, guest } = bearersOf(player.name);
      const isFormer = (other: PastPlayer): boolean =>
        other !== player && (known(other) ?? bearersOf(other.name).present)?.key === former?.key;
      return former && !players.some(isFormer) ? former : (present ?? guest);
    });
}

/** Whom the names on a score pad mean today: by seat, a person's id, or `undefined` for a guest. */
export function personIdsFor(table: StoredTable, names: readonly string[]): (string | undefined)[] {
  const bearers = names.map(nameLookup(table));
  return bearers.map(({ present, former }) => {
    const isTaken = bearers.some((other) => other.present?.key === former?.key);
    return (present ?? (isTaken ? undefined : former))?.key;
  });
}

function identityOf(table: StoredTable, person: StoredPerson): Identity {
  const kept = mainRecordOf(table, person);
  return { key: kept.id, name: displayName(kept), look: kept.look, bot: kept.bot };
}

/** Folding a name is slow, and a long history repeats the same few, so each is looked up once. */
function nameLookup(table: StoredTable): (name: string) => Bearers {
  const [present, former] = [new Map<string, Identity>(), new Map<string, Identity>()];
  for (const person of table.people.filter(({ bot }) => bot === null)) {
    const identity = identityOf(table, person);
    const folded = foldName(displayName(person));
    if (!person.merged || !present.has(folded)) present.set(folded, identity);
    for (const name of person.formerNames ?? []) former.set(foldName(name), identity);
  }

  const found = new Map<string, Bearers>();
  return (name) => {
    let bearers = found.get(name);
    if (!bearers) {
      const folded = foldName(name);
      const guest = { key: `guest ${folded}`, name, look: lookOf(folded), bot: null };
      bearers = { present: present.get(folded), former: former.get(folded), guest };
      found.set(name, bearers);
    }
    return bearers;
  };
}
