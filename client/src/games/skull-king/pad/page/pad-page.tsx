import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { itemAt } from '@three-skulls/shared/engine/lists';
import { standingOf } from '@three-skulls/shared/games/skull-king/standing';
import { lookOf } from '@three-skulls/shared/protocol/look';
import { Button, ErrorText, Podium, RequestButton } from '../../../../kit/components';
import { freshPad, loadPad, savePad } from '../storage';
import { resultOf, variantOfPad, type Pad, type PadProps } from '../pad';
import { t } from '../../words';
import { TrickJudge } from './trick-judge';
import { FinalTotals } from './final-totals';
import './pad.css';
import { StandingsSync, type PadTable } from './standings-sync';
import { NextRound, PastRounds } from './rounds';
import { SetupForm } from './setup-form';
import { Timer } from './timer';
import { formatList } from '../../../../kit';
import { tieBreakNote } from '../../phrases';

const TABS = ['scores', 'judge', 'timer'] as const;

export function Page({ table }: { readonly table: PadTable | null }): ComponentChildren {
  const code = table?.code ?? null;
  const [pad, setPad] = useState(() => loadPad(code) ?? freshPad());
  const [isKept, setKept] = useState(true);
  const [tab, setTab] = useState<(typeof TABS)[number]>('scores');

  // The change is made to what is stored, so that a second tab or a late answer cannot undo anything newer.
  function change(changes: Partial<Pad>): void {
    const next = { ...(loadPad(code) ?? pad), ...changes };
    setKept(savePad(code, next));
    setPad(next);
  }

  return (
    <div class="stack king-pad">
      <div class="king-pad-tabs" role="group" aria-label={t('pad.tabs.label')}>
        {TABS.map((name) => (
          <Button key={name} label={t(`pad.tabs.${name}`)} aria-pressed={name === tab} onClick={() => setTab(name)} />
        ))}
      </div>
      <ErrorText text={isKept ? null : t('pad.notKept')} />
      <div class="stack" hidden={tab !== 'scores'}>
        {pad.mode === 'setup' ? <SetupForm {...{ pad, change, code }} /> : <Game {...{ pad, change, table }} />}
      </div>
      <div hidden={tab !== 'judge'}>
        <TrickJudge key={pad.options.edition} edition={pad.options.edition} />
      </div>
      <div hidden={tab !== 'timer'}>
        <Timer pad={pad} change={change} />
      </div>
    </div>
  );
}

function Game({ pad, change, table }: PadProps & { readonly table: PadTable | null }): ComponentChildren {
  return (
    <>
      {pad.mode === 'totals' && <FinalTotals pad={pad} change={change} />}
      {pad.mode === 'rounds' && <NextRound pad={pad} change={change} />}
      <Outcome pad={pad} change={change} />
      {table && pad.mode !== 'totals' && <StandingsSync key={pad.id} pad={pad} change={change} table={table} />}
      {pad.mode === 'rounds' && <PastRounds pad={pad} change={change} />}
      <div class="row king-pad-foot">
        <Button label={t('pad.setup.open')} onClick={() => change({ mode: 'setup' })} />
        <RequestButton
          label={t('pad.newGame')}
          confirm={t('pad.newGameWarning')}
          run={() => Promise.resolve(change(freshPad(pad)))}
        />
      </div>
    </>
  );
}

function Outcome({ pad, change }: PadProps): ComponentChildren {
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
