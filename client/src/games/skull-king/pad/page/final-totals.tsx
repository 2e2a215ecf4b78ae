import type { Seat } from '@three-skulls/shared/engine/game';
import { itemAt } from '@three-skulls/shared/engine/lists';
import type { ComponentChildren } from 'preact';
import { useId, useState } from 'preact/hooks';
import { Button, ErrorText, Form } from '../../../../kit/components';
import { SeatMark } from '../../scores/seat-mark';
import type { PadProps } from '../pad';
import { readPoints, tieBreakersOf, tiedLeaders, withSignFlipped, type TypedTotal } from '../totals';
import { t } from '../../words';

/** For a game that was scored on paper: one figure each, and what breaks a tie if there is one. */
export function FinalTotals({ pad, change }: PadProps): ComponentChildren {
  const [hasTried, setTried] = useState(false);
  const tied = tiedLeaders(pad.totals);
  const breakers = tied.length > 0 ? tieBreakersOf(pad.options.edition) : [];

  function submit(): void {
    setTried(true);
    const isOptional = (typed: string): boolean => typed.trim() === '' || readPoints(typed) !== null;
    const areBreakersRead = tied.every((seat) =>
      breakers.every((field) => isOptional(itemAt(pad.totals, seat)[field])),
    );
    if (areBreakersRead && pad.totals.every(({ total }) => readPoints(total) !== null)) change({ mode: 'totalled' });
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

interface FigureProps extends PadProps {
  readonly seat: Seat;
  readonly field: keyof TypedTotal;
  readonly hasTried: boolean;
}

function Figure({ pad, change, seat, field, hasTried }: FigureProps): ComponentChildren {
  const id = useId();
  const [name, entry] = [itemAt(pad.names, seat), itemAt(pad.totals, seat)];
  const typed = entry[field];
  const isFaulty = hasTried && readPoints(typed) === null && (field === 'total' || typed.trim() !== '');
  const type = (text: string): void => change({ totals: pad.totals.with(seat, { ...entry, [field]: text }) });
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
      <ErrorText id={`${id}-fault`} text={isFaulty ? t('pad.totals.unreadable') : null} />
    </div>
  );
}
