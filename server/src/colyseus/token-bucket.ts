/** Allows a burst, and then so many a second. A rate of 0 sets no limit. */
export class TokenBucket {
  private left: number;
  private countedAt = Date.now();

  constructor(
    private readonly burst: number,
    private readonly perSecond: number,
  ) {
    this.left = burst;
  }

  /** False if it is empty. */
  take(): boolean {
    if (this.perSecond === 0) return true;
    const now = Date.now();
    this.left = Math.min(this.burst, this.left + (Math.max(0, now - this.countedAt) / 1000) * this.perSecond);
    this.countedAt = now;
    if (this.left < 1) return false;
    this.left -= 1;
    return true;
  }

  refund(): void {
    this.left += 1;
  }
}
