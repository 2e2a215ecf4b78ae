import { itemAt } from '@three-skulls/shared/engine/lists';
import type { Round } from '@three-skulls/shared/games/skull-king/scoring';
import { standingOf } from '@three-skulls/shared/games/skull-king/standing';
import quill from 'glyph:quill-ink';
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { Button, Dialog, ErrorText, Icon } from '../../../../kit/components';
import { formatList } from '../../../../kit';
import { bidForecast, bidTotal, extraName } from '../../phrases';
import { ScoreTable } from '../../scores/score-table';
import { RoundSheet } from '../../scores/round-sheet';
import { ScoreChart } from '../../scores/score-chart';
import { warningsAbout, type Warning } from '../warnings';
import { inForce } from '../bonuses';
import { agreesWithStandings, draftOf, roundsOf, variantOfPad, type Pad, type PadProps } from '../pad';
import { t } from '../words';
import { RoundForm } from './round-form';

/** The round being played: first its bids, then its tricks and bonuses. */
export function NextRound({ pad, change }: PadProps): ComponentChildren {
  const draft = draftOf(pad);
  if (draft === null) return null;
  const { round, bidsIn } = draft;
  const { names, rounds } = pad;
  const variant = variantOfPad(pad);
  const nameAfterDealer = (places: number): string =>
    itemAt(names, (pad.firstDealer + rounds.length + places) % names.length);
  const bids = round.lines.map(({ bid }) => bid);
  const isDoubtful = warningsAbout(variant, inForce(round, variant)).length > 0;

  function advance(): void {
    if (bidsIn) change({ rounds: [...rounds, round], draft: null }, { post: pad.posted === null });
    else change({ draft: { round, bidsIn: true } });
  }

  return (
    <section class="panel stack" aria-label={t('pad.round.now')} data-context={`${rounds.length} ${bidsIn}`}>
      <div aria-live="polite">
        <h2>{t(bidsIn ? 'pad.round.tricksTitle' : 'pad.round.bidsTitle', { round: rounds.length + 1 })}</h2>
        <p class="soft">
          {t('pad.round.deal', {
            dealer: nameAfterDealer(0),
            leader: nameAfterDealer(1),
            count: round.cards,
          })}
        </p>
      </div>
      <RoundForm
        key={rounds.length}
        {...{ variant, names, round }}
        asks={bidsIn ? 'tricks' : 'bids'}
        onChange={(changed) => change({ draft: { round: changed, bidsIn } })}
      />
      {bidsIn ? (
        <Warnings pad={pad} round={round} />
      ) : (
        <p class="king-pad-note">{`${bidTotal(bids, round.cards)} ${bidForecast(bids, round.cards)}`}</p>
      )}
      <div class="row king-pad-advance">
        {bidsIn && (
          <Button
            key="back"
            label={t('pad.round.backToBids')}
            onClick={() => change({ draft: { round, bidsIn: false } })}
          />
        )}
        <Button
          key="on"
          look={bidsIn && isDoubtful ? 'large' : 'primary large'}
          label={t(bidsIn ? (isDoubtful ? 'pad.round.scoreAnyway' : 'pad.round.score') : 'pad.round.bidsIn')}
          onClick={advance}
        />
      </div>
    </section>
  );
}

export function PastRounds({ pad, change }: PadProps): ComponentChildren {
  const [correcting, setCorrecting] = useState<number | null>(null);
  const rounds = roundsOf(pad);
  if (rounds.length === 0) return null;
  const book = { variant: variantOfPad(pad), rounds, names: pad.names };
  const counted = standingOf(book.variant, rounds).scores.length;
  const doubtful = rounds
    .slice(0, counted)
    .flatMap((round, index) => (warningsAbout(book.variant, round).length > 0 ? [index + 1] : []));
  const heading = (index: number): ComponentChildren => (
    <Button aria-label={t('pad.correct.open', { round: index + 1 })} onClick={() => setCorrecting(index)}>
      {index + 1} <Icon glyph={quill} />
    </Button>
  );

  return (
    <section class="panel stack king-pad-past">
      <h2>{t('pad.afterRound', { round: counted })}</h2>
      <RoundSheet {...book} />
      <h3>{t('sheet.scoreTable')}</h3>
      <p class="soft">{t('pad.correct.how')}</p>
      {doubtful.length > 0 && (
        <p class="fault">
          {t('pad.doubt.rounds', { count: doubtful.length, rounds: formatList(doubtful.map(String)) })}
        </p>
      )}
      <ScoreTable {...book} heading={heading} />
      <h3>{t('sheet.chart')}</h3>
      <ScoreChart {...book} />
      {correcting !== null && correcting < rounds.length && (
        // It starts again if another tab changes the same round.
        <Correction
          key={JSON.stringify(pad.rounds[correcting])}
          {...{ pad, change }}
          index={correcting}
          onClose={() => setCorrecting(null)}
        />
      )}
    </section>
  );
}

interface CorrectionProps extends Omit<PadProps, 'note'> {
  readonly index: number;
  readonly onClose: () => void;
}

function Correction({ pad, change, index, onClose }: CorrectionProps): ComponentChildren {
  const [round, setRound] = useState({ ...itemAt(pad.rounds, index), cards: itemAt(roundsOf(pad), index).cards });
  const [wasStale, setStale] = useState(false);
  const post = agreesWithStandings(pad);

  function save(): void {
    if (change({ rounds: pad.rounds.with(index, round) }, { post })) onClose();
    else setStale(true);
  }

  function strike(): void {
    onClose();
    change({ rounds: pad.rounds.slice(0, -1) });
    // The round is asked for again at the top of the page, under Undo.
    scrollTo(0, 0);
  }

  return (
    <Dialog title={t('pad.correct.open', { round: index + 1 })} onClose={onClose}>
      <div class="stack">
        <RoundForm variant={variantOfPad(pad)} names={pad.names} round={round} asks="both" onChange={setRound} />
        <Warnings pad={pad} round={round} />
        {post && pad.posted !== null && <p class="soft">{t('pad.correct.alsoStandings')}</p>}
        <ErrorText text={wasStale ? t('pad.stale') : null} />
        <Button look="primary" label={t('pad.correct.save')} onClick={save} />
        {index === pad.rounds.length - 1 && <Button label={t('pad.correct.strike')} onClick={strike} />}
      </div>
    </Dialog>
  );
}

function Warnings({ pad, round }: { readonly pad: Pad; readonly round: Round }): ComponentChildren {
  const variant = variantOfPad(pad);
  const warnings = warningsAbout(variant, inForce(round, variant)).map((warning) => sentenceFor(warning, pad.names));
  return (
    <p class={warnings.length > 0 ? 'king-pad-note fault' : 'king-pad-note'} role="status">
      {warnings.join(' ') || t('pad.doubt.none')}
    </p>
  );
}

function sentenceFor(warning: Warning, names: readonly string[]): string {
  switch (warning.about) {
    case 'tricks':
      return t('pad.doubt.tricks', { counted: warning.counted, count: warning.cards });
    case 'bonus':
      return t('pad.doubt.bonus', { bonus: extraName(warning.kind) });
    case 'bonus-without-trick':
      return t('pad.doubt.bonusWithoutTrick', { name: itemAt(names, warning.seat) });
  }
}
