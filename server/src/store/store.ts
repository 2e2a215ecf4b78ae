import type {
  SavedSchedule,
  SavedTable,
  StoredMatch,
  StoredTable,
  TableChange,
} from '@three-skulls/shared/table/stored';

/** The right to write to a table, until it is claimed again. */
export interface Claim {
  readonly code: string;
  readonly epoch: number;
}

export interface LoadedTable extends SavedTable {
  readonly claim: Claim;
}

/** The table has been claimed since, or deleted, so this write was not made. */
export class ClaimLost extends Error {
  override readonly name = 'ClaimLost';
}

export interface TableStore {
  /** False if the code is taken. */
  createTable(table: StoredTable): Promise<boolean>;
  readTable(code: string): Promise<StoredTable | null>;
  readMatch(id: string): Promise<StoredMatch | null>;
  readSchedule(code: string): Promise<SavedSchedule | null>;
  /** By how much outages have put a slow table's deadlines back since they were written. */
  readDelay(code: string): Promise<number>;
  isOwnerLink(code: string, tokenHash: string): Promise<boolean>;
  spendOwnerLink(code: string, tokenHash: string): Promise<void>;
  /** Raises the table's epoch, so that any earlier claim is lost, and loads it. */
  claimTable(code: string): Promise<LoadedTable | null>;
  /** Loads it again under the same claim, after a write whose outcome is unknown. Throws `ClaimLost`. */
  reloadTable(claim: Claim): Promise<LoadedTable>;
  /** Resolves once durable. Throws `ClaimLost`; after any other error the change may or may not have landed. */
  write(claim: Claim, change: TableChange): Promise<void>;
}
