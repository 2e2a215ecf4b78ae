import { Refusal } from '@three-skulls/shared/protocol/errors';

/** Refuses as `busy` if the work takes longer than `ms`. The work itself is not cancelled. */
export function withDeadline<Value>(work: Promise<Value>, ms: number): Promise<Value> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Refusal('busy')), ms);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
