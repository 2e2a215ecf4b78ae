import type { RecordFault } from '@three-skulls/shared/engine/record-faults';
import { t } from '../words';

/** Says why a record was not accepted. */
export function explainFault(fault: RecordFault): string {
  return t(`records.fault.${fault.code}`, fault);
}
