import { itemAt } from '@three-skulls/shared/engine/lists';
import { standingOf } from '@three-skulls/shared/games/skull-king/standing';
import { lookOf } from '@three-skulls/shared/protocol/look';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Button, Podium } from '../../../../kit/components';
import { formatList } from '../../../../kit';
import { tieBreakNote } from '../../phrases';
import { resultOf, variantOfPad, type PadProps } from '../pad';
import { t } from '../../words';

export function Outcome({ pad, change }: PadProps): ComponentChildren {
  const heading = useRef<HTMLHeadingElement>(null);
  const result = resultOf(pad);
  // The button that ended the game has been removed, so the focus needs a new place.
  useLayoutEffect(() => {
    if (document.activeElement === document.body) heading.current?.focus();
  }, [result !== null]);
  if (result === null) return null;

  const winners = result.winners.map((seat) => itemAt(pad.names, seat));
  const players = pad.names.map((name) => ({ name, look: lookOf(name), bot: null, standIn: false }));
  const note = pad.mode === 'rounds' && tieBreakNote(standingOf(variantOfPad(pad), pad.rounds).wonBy);
  return (
    <section class="panel stack king-pad-outcome">
      <h2 ref={heading} tabIndex={-1}>
        {t('pad.won', { count: winners.length, names: formatList(winners) })}
      </h2>
      {note && <p>{note}</p>}
      <Podium players={players} result={result} />
      {pad.mode === 'totalled' && <Button label={t('pad.totals.correct')} onClick={() => change({ mode: 'totals' })} />}
    </section>
  );
}
