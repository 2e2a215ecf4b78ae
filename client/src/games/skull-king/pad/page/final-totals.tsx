import type { Seat } from '@three-skulls/shared/engine/game';
import { itemAt } from '@three-skulls/shared/engine/lists';
import type { ComponentChildren } from 'preact';
import { useId, useState } from 'preact/hooks';
import { Button, ErrorText, Form } from '../../../../kit/components';
import { formatNumber } from '../../../../kit';
import { SeatMark } from '../../scores/seat-mark';
import { faultInFigure, type FigureFault } from '../limits';
import { variantOfPad, type PadProps } from '../pad';
import { tieBreakersOf, tiedLeaders, withSignFlipped, type TypedTotal } from '../totals';
import { t } from '../words';

/** For a game that was scored on paper: one figure each, and what breaks a tie if there is one. */
export function FinalTotals({ pad, change }: PadProps): ComponentChildren {
  const [hasTried, setTried] = useState(false);
  const tied = tiedLeaders(pad.totals);
  const breakers = tied.length > 0 ? tieBreakersOf(pad.options.edition) : [];

  function submit(): void {
    setTried(true);
    const isSound = pad.totals.every((entry, seat) =>
      ['total' as const, ...(tied.includes(seat) ? breakers : [])].every(
        (field) => faultInFigure(entry[field], field, variantOfPad(pad)) === null,
      ),
    );
    if (isSound) change({ mode: 'totalled' }, { post: pad.posted === null });
  }

  return (
    <Form class="panel stack" onSubmit={submit}>
      <h2>{t('pad.totals.title')}</h2>
      {pad.names.map((_, seat) => (
        <Figure key={seat} {...{ pad, change, seat, hasTried }} field="total" />
      ))}
      {tied.length > 0 && <p>{t('pad.totals.tied')}</p>}
      {breakers.map((field) => (
        <fieldset key={field} class="stack">
          <legend>
            <h3>{t(`pad.totals.${field}`)}</h3>
          </legend>
          {tied.map((seat) => (
            <Figure key={seat} {...{ pad, change, seat, hasTried, field }} />
          ))}
        </fieldset>
      ))}
      <button type="submit" class="button primary large">
        {t('pad.totals.done')}
      </button>
    </Form>
  );
}

interface FigureProps extends Omit<PadProps, 'note'> {
  readonly seat: Seat;
  readonly field: keyof TypedTotal;
  readonly hasTried: boolean;
}

function Figure({ pad, change, seat, field, hasTried }: FigureProps): ComponentChildren {
  const id = useId();
  const [name, entry] = [itemAt(pad.names, seat), itemAt(pad.totals, seat)];
  const typed = entry[field];
  const fault = hasTried ? faultInFigure(typed, field, variantOfPad(pad)) : null;
  const isFaulty = fault !== null;
  const type = (text: string): void =>
    void change({ totals: pad.totals.with(seat, { ...entry, [field]: text }) }, { typing: `${field} ${seat}` });
  return (
    <div>
      <div class="king-pad-total">
        <label for={id}>
          <SeatMark seat={seat} /> <bdi>{name}</bdi>
        </label>
        {field !== 'exactBids' && (
          <Button
            label={t('pad.totals.flipSign')}
            aria-label={t('pad.totals.flip', { name })}
            onClick={() => type(withSignFlipped(typed))}
          />
        )}
        <input
          id={id}
          type="text"
          inputMode="numeric"
          autoComplete="off"
          value={typed}
          aria-invalid={isFaulty}
          aria-describedby={isFaulty ? `${id}-fault` : undefined}
          onInput={(event) => type(event.currentTarget.value)}
        />
      </div>
      <ErrorText id={`${id}-fault`} text={fault && sentenceFor(fault)} />
    </div>
  );
}

function sentenceFor(fault: FigureFault): string {
  if (fault.about === 'unreadable') return t('pad.totals.unreadable');
  return t('pad.totals.impossible', { min: formatNumber(fault.min), max: formatNumber(fault.max) });
}
