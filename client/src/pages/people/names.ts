import { foldName } from '@three-skulls/shared/protocol/names';
import type { TableInfo } from '@three-skulls/shared/protocol/table';
import { shownName } from '../../ui/text/names';

/** A shown name without the number that tells twins apart. */
export function withoutNumber(name: string): string {
  return name.replace(/ \(\d+\)$/, '');
}

/** Whether two shown names read alike, their numbers aside. */
export function isSameName(one: string, other: string): boolean {
  return foldName(withoutNumber(one)) === foldName(withoutNumber(other));
}

/** The shown names of those of these people who are at the table. */
export function namesAt({ people }: TableInfo, personIds: readonly string[]): string[] {
  return people.filter(({ id }) => personIds.includes(id)).map(shownName);
}
