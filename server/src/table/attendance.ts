import type { Seat } from '@three-skulls/shared/engine/game';

/** As long as Colyseus holds a seat reservation. */
const ARRIVAL_MS = 15_000;

/** Who is at a table just now. None of it is stored: after a restart everyone is away, and gets a fresh grace. */
export class Attendance {
  /** People for whom a bot is minding a seat until they return. */
  readonly minded = new Set<string>();
  readonly seatRequests = new Map<string, Seat>();
  private readonly present = new Set<string>();
  private readonly leftAt = new Map<string, number>();
  private readonly latestVisits = new Map<string, { readonly id: string; readonly admittedAt: number }>();
  private readonly loadedAt = Date.now();

  get headcount(): number {
    return this.present.size;
  }

  isHere(personId: string): boolean {
    return this.present.has(personId);
  }

  /** Includes someone who has been let in, and whose socket has yet to arrive. */
  isHereOrComing(personId: string): boolean {
    const admittedAt = this.latestVisits.get(personId)?.admittedAt ?? 0;
    return this.isHere(personId) || (!this.leftAt.has(personId) && Date.now() - admittedAt < ARRIVAL_MS);
  }

  awaySince(personId: string): number {
    return this.leftAt.get(personId) ?? this.loadedAt;
  }

  /** Whether the person has come by another tab or device since this visit. */
  isReplaced(personId: string, visit: string): boolean {
    return (this.latestVisits.get(personId)?.id ?? visit) !== visit;
  }

  expect(personId: string, visit: string): void {
    this.latestVisits.set(personId, { id: visit, admittedAt: Date.now() });
  }

  arrive(personId: string): void {
    this.present.add(personId);
    this.minded.delete(personId);
  }

  depart(personId: string): void {
    this.present.delete(personId);
    this.seatRequests.delete(personId);
    this.leftAt.set(personId, Date.now());
  }
}
