import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { Button, ErrorText, RequestButton } from '../../../../kit/components';
import { freshPad, loadPad, savePad } from '../storage';
import type { Pad, PadProps } from '../pad';
import { t } from '../../words';
import { TrickJudge } from './trick-judge';
import { FinalTotals } from './final-totals';
import { Outcome } from './outcome';
import './pad.css';
import { StandingsSync, type PadTable } from './standings-sync';
import { NextRound, PastRounds } from './rounds';
import { SetupForm } from './setup-form';
import { Timer } from './timer';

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
