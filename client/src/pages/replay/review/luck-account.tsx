import { UNIT, type Account, type Measure } from '@three-skulls/shared/engine/findings';
import type { ComponentChildren } from 'preact';
import { cssPercent } from '../../../ui/text/format';
import { formatValue } from '../../match/hint/wording';
import { t } from './words';

interface AccountProps {
  readonly account: Account;
  readonly measure: Measure;
}

export function LuckAccount({ account, measure }: AccountProps): ComponentChildren {
  // Rounded first, so that the figures on the screen add up.
  const rounded = (amount: number): number => Math.round(amount / UNIT[measure]) * UNIT[measure];
  const [cost, outcome] = [rounded(account.cost), rounded(account.outcome)];
  const luck = outcome + cost;
  const verdict = verdictOn({ cost, luck, outcome });
  const rows = [
    { label: t('account.choices'), amount: -cost },
    { label: t('account.luck'), amount: luck },
    { label: t(`account.outcome.${measure}`), amount: outcome },
  ];
  const widest = Math.max(UNIT[measure], ...rows.map(({ amount }) => Math.abs(amount)));

  return (
    <>
      <h3>{t('account.title')}</h3>
      <p>{t(`account.verdict.${verdict}`)}</p>
      <dl class="luck-account">
        {rows.map(({ label, amount }) => (
          <div key={label} data-sign={Math.sign(amount)}>
            <dt>{label}</dt>
            <dd class="luck-bar" style={{ '--share': cssPercent(Math.abs(amount) / widest / 2) }} />
            <dd>{`${amount > 0 ? '+' : ''}${formatValue(amount || 0, measure)}`}</dd>
          </div>
        ))}
      </dl>
      {measure === 'chance' && <p class="soft review-note">{t('account.note')}</p>}
    </>
  );
}

function verdictOn({ cost, luck, outcome }: Account) {
  if (cost === 0) return outcome >= 0 ? 'cleanAndLucky' : 'cleanAndUnlucky';
  if (outcome >= 0) return 'lucky';
  if (luck > 0) return 'wasted';
  return -luck > cost ? 'unlucky' : 'choices';
}
