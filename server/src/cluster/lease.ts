/** How long a dead or frozen process keeps its tables from the others. */
export const LEASE_MS = 6000;

/**
 * A process's right to have tables. It is counted from before each renewal is sent, so it runs out here no later than
 * it does in Redis, where the others see it.
 */
export class Lease {
  private heldUntil: number | null = null;
  private renewing = false;

  constructor(
    /** Resolves to false if Redis had forgotten the lease, as it does when it restarts. */
    private readonly extend: (forMs: number) => Promise<boolean>,
    private readonly onLost: () => void,
    private readonly now: () => number = () => performance.now(),
  ) {}

  get isHeld(): boolean {
    return this.heldUntil !== null && this.now() < this.heldUntil;
  }

  async renew(): Promise<void> {
    if (!this.isHeld) this.lose();
    if (this.renewing) return;
    this.renewing = true;
    try {
      const sentAt = this.now();
      const remembered = await this.extend(LEASE_MS);
      if (!remembered || !this.isHeld) this.lose();
      if (this.now() < sentAt + LEASE_MS) this.heldUntil = sentAt + LEASE_MS;
    } finally {
      this.renewing = false;
    }
  }

  lose(): void {
    if (this.heldUntil === null) return;
    this.heldUntil = null;
    this.onLost();
  }
}
