import { signal } from '@preact/signals';
import { isList, isObject } from '@three-skulls/shared/engine/json';
import { readStored, writeStored } from '../../ui/browser/storage';

const KEY = 'notifications';

/** What the person at this browser has said about notifications. */
interface Choices {
  /** `true` once they have turned them on anywhere, `false` after "Not now", and `null` before either. */
  readonly wanted: boolean | null;
  /** The codes of the tables at which they have turned them off. */
  readonly off: readonly unknown[];
}

const saves = signal(0);

/** Read afresh, since another tab may have changed them. A component that calls this renders again on a change. */
export function readChoices(): Choices {
  void saves.value;
  const stored = readStored(KEY);
  const { wanted, off } = isObject(stored) ? stored : {};
  return { wanted: typeof wanted === 'boolean' ? wanted : null, off: isList(off) ? off : [] };
}

export function rememberChoice(code: string, on: boolean): void {
  const { wanted, off } = readChoices();
  const others = off.filter((other) => other !== code);
  save(on ? { wanted: true, off: others } : { wanted, off: [...others, code] });
}

export function rememberNotNow(): void {
  save({ ...readChoices(), wanted: false });
}

function save(choices: Choices): void {
  writeStored(KEY, choices);
  saves.value++;
}
