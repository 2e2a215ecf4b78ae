import { lastTrick } from '@three-skulls/shared/games/skull-king/table';
import lookBack from 'glyph:backward-time';
import scroll from 'glyph:scroll-unfurled';
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { Button, Dialog, Placed } from '../../../../kit/components';
import type { Box } from '../../../../kit';
import { CardList } from '../../cards/card-list';
import { JudgedTrick } from '../../cards/judged-trick';
import { ScoresSoFar } from '../../scores/summary';
import { trickHeadline } from '../../text/describe';
import { captionOf } from '../../text/naming';
import type { ScreenState } from '../screen-state';
import { t } from '../../words';

const TOOLS = [
  { name: 'lastTrick', glyph: lookBack },
  { name: 'scores', glyph: scroll },
] as const;

/**
 * Buttons for the scores and the last trick. Each dialog keeps the state it opened with, so play does not change it.
 */
export function Tools({ state, box }: { readonly state: ScreenState; readonly box: Box }): ComponentChildren {
  const [open, setOpen] = useState<{ name: (typeof TOOLS)[number]['name']; state: ScreenState } | null>(null);
  return (
    <Placed box={box} class="king-tools">
      {TOOLS.map(({ name, glyph }) => (
        <Button key={name} glyph={glyph} label={t(`table.${name}`)} onClick={() => setOpen({ name, state })} />
      ))}
      {open && (
        <Dialog title={t(`table.${open.name}`)} shape="wide" onClose={() => setOpen(null)}>
          {open.name === 'scores' ? <Scores state={open.state} /> : <LastTrick state={open.state} />}
        </Dialog>
      )}
    </Placed>
  );
}

function Scores({ state: { display, names } }: { readonly state: ScreenState }): ComponentChildren {
  const { variant, history } = display.table;
  if (history.length === 0) return <p>{t('table.noScores')}</p>;
  return <ScoresSoFar variant={variant} rounds={history} names={names} />;
}

function LastTrick({ state }: { readonly state: ScreenState }): ComponentChildren {
  const { display, own } = state;
  const trick = lastTrick(display.table);
  if (trick === null) return <p>{t('table.noTrick')}</p>;
  return (
    <div class="stack">
      <JudgedTrick
        edition={display.table.variant.edition}
        headline={trickHeadline(trick.winner, state)}
        chosen={trick.overboard ?? undefined}
        plays={trick.plays.map(({ seat, card, loot }) => ({
          card,
          caption:
            loot > 0 ? t('table.withLoot', { play: captionOf(seat, state), count: loot }) : captionOf(seat, state),
        }))}
      />
      {own?.peeked && <h3>{t('table.undealt')}</h3>}
      {own?.peeked && <CardList cards={own.peeked} />}
    </div>
  );
}
