export interface Alarm {
  /** Two alarms with one id are the same alarm. */
  readonly id: string;
  readonly at: number;
  ring(): void;
}

/** A set of timers that is told what it should be, not how to change. Each rings once for as long as it is wanted. */
export class Alarms {
  private readonly cancellers = new Map<string, () => void>();

  set(wanted: readonly Alarm[]): void {
    for (const [id, cancel] of this.cancellers) {
      if (wanted.some((alarm) => alarm.id === id)) continue;
      cancel();
      this.cancellers.delete(id);
    }
    for (const alarm of wanted) {
      if (!this.cancellers.has(alarm.id)) this.cancellers.set(alarm.id, wind(alarm));
    }
  }
}

function wind(alarm: Alarm): () => void {
  const delay = alarm.at - Date.now();
  if (delay <= 0) {
    const immediate = setImmediate(() => alarm.ring());
    return () => clearImmediate(immediate);
  }
  // A timer can fire a millisecond before `Date.now()` agrees that it is due.
  const timeout = setTimeout(() => alarm.ring(), delay + 1);
  return () => clearTimeout(timeout);
}
