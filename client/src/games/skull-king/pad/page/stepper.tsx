import type { ComponentChildren } from 'preact';
import { Button } from '../../../../kit/components';
import { t } from '../words';

interface StepperProps {
  readonly label: string;
  readonly value: number;
  readonly max: number;
  readonly step?: number;
  readonly onChange: (value: number) => void;
}

/** A small count from 0 up, set by thumb with no keyboard in the way. */
export function Stepper({ label, value, max, step = 1, onChange }: StepperProps): ComponentChildren {
  const button = (name: 'less' | 'more', next: number, isPossible: boolean): ComponentChildren => (
    <Button
      label={t(`pad.${name}Sign`)}
      aria-label={t(`pad.${name}`)}
      aria-disabled={!isPossible}
      onClick={() => isPossible && onChange(next)}
    />
  );
  return (
    <div class="king-stepper" role="group" aria-label={label}>
      {button('less', value - step, value > 0)}
      <output>{value}</output>
      {button('more', value + step, value < max)}
    </div>
  );
}
