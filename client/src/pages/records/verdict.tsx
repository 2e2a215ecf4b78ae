import warning from 'glyph:hazard-sign';
import seal from 'glyph:wax-seal';
import type { ComponentChildren } from 'preact';
import type { RecordFault } from '@three-skulls/shared/engine/record';
import { Icon } from '../../ui/button';
import { wasSeenDuringMatch } from './commitments';
import { t } from '../words';
import './fairness.css';

export interface Verdict {
  readonly tone: 'good' | 'plain' | 'bad';
  readonly text: string;
}

/** The verdict on a valid record. It is stronger if this browser saw the commitment before the seed was revealed. */
export function verdictOnVerified(commitment: string): Verdict {
  if (wasSeenDuringMatch(commitment)) return { tone: 'good', text: t('records.check.proven') };
  return { tone: 'plain', text: t('records.check.consistent') };
}

export function VerdictLine({ tone, text }: Verdict): ComponentChildren {
  return (
    <p class="check-verdict" data-tone={tone} role="status">
      <Icon glyph={tone === 'bad' ? warning : seal} />
      {text}
    </p>
  );
}

/** Says why a record was not accepted. */
export function explainFault(fault: RecordFault): string {
  return t(`records.fault.${fault.code}`, fault);
}
