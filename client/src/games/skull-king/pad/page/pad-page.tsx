import { tableApiPath } from '@three-skulls/shared/protocol/invite-code';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { itemAt } from '@three-skulls/shared/engine/lists';
import { standingOf } from '@three-skulls/shared/games/skull-king/standing';
import { lookOf } from '@three-skulls/shared/protocol/look';
import { foldName } from '@three-skulls/shared/protocol/names';
import type { Faces } from '@three-skulls/shared/protocol/records';
import undoGlyph from 'glyph:anticlockwise-rotation';
import redoGlyph from 'glyph:clockwise-rotation';
import { Button, ErrorText, Podium, RequestButton, siteUrl, useLoaded } from '../../../../kit/components';
import { freshPad } from '../storage';
import { resultOf, roundsOf, variantOfPad, type PadProps } from '../pad';
import { t } from '../words';
import { TrickJudge } from './trick-judge';
import { FinalTotals } from './final-totals';
import './pad.css';
import { StandingsSync, type PadTable } from './standings-sync';
import { NextRound, PastRounds } from './rounds';
import { SetupForm } from './setup-form';
import { Timer } from './timer';
import { usePad } from './use-pad';
import { callApi, formatList } from '../../../../kit';
import { tieBreakNote } from '../../phrases';

const TABS = ['scores', 'judge', 'timer'] as const;

export function Page({ table }: { readonly table: PadTable | null }): ComponentChildren {
  const code = table?.code ?? null;
  const { undo, redo, trouble, ...props } = usePad(code);
  const { pad } = props;
  const [tab, setTab] = useState<(typeof TABS)[number]>('scores');

  return (
    <div class="stack king-pad">
      <div class="king-pad-tabs" role="group" aria-label={t('pad.tabs.label')}>
        {TABS.map((name) => (
          <Button key={name} label={t(`pad.tabs.${name}`)} aria-pressed={name === tab} onClick={() => setTab(name)} />
        ))}
      </div>
      <ErrorText text={trouble && t(`pad.${trouble}`)} />
      <div class="stack" hidden={tab !== 'scores'}>
        <div class="king-pad-steps">
          <Button look="quiet" glyph={undoGlyph} label={t('pad.undo')} aria-disabled={!undo} onClick={() => undo?.()} />
          <Button look="quiet" glyph={redoGlyph} label={t('pad.redo')} aria-disabled={!redo} onClick={() => redo?.()} />
        </div>
        {pad.mode === 'setup' ? <SetupForm {...props} code={code} /> : <Game {...props} table={table} />}
      </div>
      <div hidden={tab !== 'judge'}>
        <TrickJudge key={`${pad.options.edition} ${pad.options.expansion}`} options={pad.options} />
      </div>
      <div hidden={tab !== 'timer'}>
        <Timer {...props} />
      </div>
    </div>
  );
}

type GameProps = PadProps & { readonly table: PadTable | null };

function Game({ table, ...props }: GameProps): ComponentChildren {
  const { pad, change } = props;
  return (
    <>
      {pad.mode === 'totals' && <FinalTotals {...props} />}
      {pad.mode === 'rounds' && <NextRound {...props} />}
      <Outcome {...props} table={table} />
      {table && pad.mode !== 'totals' && <StandingsSync key={pad.id} {...props} table={table} />}
      {pad.mode === 'rounds' && <PastRounds key={`rounds of ${pad.id}`} {...props} />}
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

function Outcome({ pad, change, table }: GameProps): ComponentChildren {
  const heading = useRef<HTMLHeadingElement>(null);
  const result = resultOf(pad);
  const looks = useLooks(result && table ? table.code : null, pad.names);
  // The button that ended the game has been removed, so the focus needs a new place.
  useLayoutEffect(() => {
    if (document.activeElement === document.body) heading.current?.focus();
  }, [result !== null]);
  if (result === null) return null;

  const winners = result.winners.map((seat) => itemAt(pad.names, seat));
  const players = pad.names.map((name, seat) => ({
    name,
    look: looks?.[seat] ?? lookOf(foldName(name)),
    bot: null,
    standIn: false,
  }));
  const note = pad.mode === 'rounds' && tieBreakNote(standingOf(variantOfPad(pad), roundsOf(pad)).wonBy);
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

/** The faces that these people have at the table, once it has answered. */
function useLooks(code: string | null, names: readonly string[]): readonly number[] | undefined {
  const path = code && `${tableApiPath(code)}/people/faces?${new URLSearchParams(names.map((name) => ['name', name]))}`;
  return useLoaded(async () => (path ? callApi<Faces>(siteUrl, path) : null), String(path)).value?.looks;
}
