import type { ComponentChildren } from 'preact';
import type { Box } from '../../../../kit';
import { Placed } from '../../../../kit/components';
import { CardList } from '../../cards/card-list';
import { RoundSheet } from '../../scores/round-sheet';
import type { Sheet, ScreenState } from '../screen-state';
import { t } from '../../words';

interface SheetProps {
  readonly kind: Sheet['kind'];
  readonly state: ScreenState;
  readonly box: Box;
}

/** Not a dialog: it arrives unasked, so it must neither take the focus nor hide the new hand. */
export function SheetOnTable({ kind, state: { display, names, own }, box }: SheetProps): ComponentChildren {
  const { variant, history } = display.table;
  const title = kind === 'scores' ? t('table.roundScores', { round: history.length }) : t('table.undealt');
  return (
    <Placed box={box} class="king-centred king-sheet-place">
      <section class="panel" aria-label={title} tabIndex={0}>
        <h2>{title}</h2>
        {kind === 'scores' ? (
          <RoundSheet variant={variant} rounds={history} names={names} />
        ) : (
          <CardList cards={own?.peeked ?? []} />
        )}
      </section>
    </Placed>
  );
}
