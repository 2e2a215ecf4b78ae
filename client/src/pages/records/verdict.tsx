import warning from 'glyph:hazard-sign';
import seal from 'glyph:wax-seal';
import type { ComponentChildren } from 'preact';
import { Icon } from '../../ui/icon';
import { wasSeenDuringMatch } from './commitments';
import { t } from '../words';
import './fairness.css';

export interface Verdict {
  readonly tone: 'good' | 'plain' | 'bad';
  readonly text: string;
}

/** For a record that has been verified. It proves most to a browser that saw its commitment before the seed. */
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
