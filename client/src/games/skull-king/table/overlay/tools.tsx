import { lastTrick } from '@three-skulls/shared/games/skull-king/table';
import lookBack from 'glyph:backward-time';
import scroll from 'glyph:scroll-unfurled';
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import type { Box } from '../../../../kit';
import { Dialog, Icon, Placed } from '../../../../kit/components';
import { CardList } from '../../cards/card-list';
import { JudgedTrick } from '../../cards/judged-trick';
import { ScoresSoFar } from '../../scores/summary';
import { trickHeadline } from '../../text/describe';
import { subjectOf } from '../../text/naming';
import type { Situation } from '../situation';
import { t } from '../../words';

const TOOLS = [
  { name: 'lastTrick', glyph: lookBack },
  { name: 'scores', glyph: scroll },
] as const;

/** Ways to look back. Each shows the table as it was when it was opened, so that play does not turn the page. */
export function Tools({ situation, box }: { readonly situation: Situation; readonly box: Box }): ComponentChildren {
  const [open, setOpen] = useState<{ name: (typeof TOOLS)[number]['name']; situation: Situation } | null>(null);
  return (
    <Placed box={box} class="king-tools">
      {TOOLS.map(({ name, glyph }) => (
        <button key={name} type="button" class="button" onClick={() => setOpen({ name, situation })}>
          <Icon glyph={glyph} />
          {t(`table.${name}`)}
        </button>
      ))}
      {open && (
        <Dialog title={t(`table.${open.name}`)} shape="wide" onClose={() => setOpen(null)}>
          {open.name === 'scores' ? <Scores situation={open.situation} /> : <LastTrick situation={open.situation} />}
        </Dialog>
      )}
    </Placed>
  );
}

function Scores({ situation: { board, names } }: { readonly situation: Situation }): ComponentChildren {
  const { variant, history } = board.table;
  if (history.length === 0) return <p>{t('table.noScores')}</p>;
  return <ScoresSoFar variant={variant} rounds={history} names={names} />;
}

function LastTrick({ situation }: { readonly situation: Situation }): ComponentChildren {
  const { board, own } = situation;
  const trick = lastTrick(board.table);
  if (trick === null) return <p>{t('table.noTrick')}</p>;
  return (
    <div class="stack">
      <JudgedTrick
        edition={board.table.variant.edition}
        headline={trickHeadline(trick.winner, situation)}
        plays={trick.plays.map(({ seat, card, loot }) => ({
          card,
          caption: subjectOf(seat, situation) + (loot > 0 ? t('table.withLoot', { count: loot }) : ''),
        }))}
      />
      {own?.peeked && <h3>{t('table.undealt')}</h3>}
      {own?.peeked && <CardList cards={own.peeked} />}
    </div>
  );
}
