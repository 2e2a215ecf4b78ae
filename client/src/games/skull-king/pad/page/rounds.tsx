import { itemAt } from '@three-skulls/shared/engine/lists';
import type { Round } from '@three-skulls/shared/games/skull-king/scoring';
import { standingOf } from '@three-skulls/shared/games/skull-king/standing';
import quill from 'glyph:quill-ink';
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { Button, Dialog, Icon } from '../../../../kit/components';
import { formatList } from '../../../../kit';
import { bidForecast, bidTotal, extraName } from '../../phrases';
import { ScoreTable } from '../../scores/score-table';
import { RoundSheet } from '../../scores/round-sheet';
import { ScoreChart } from '../../scores/score-chart';
import { warningsAbout, type Warning } from '../warnings';
import { draftOf, variantOfPad, type Pad, type PadProps } from '../pad';
import { t } from '../../words';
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
  const isDoubtful = warningsAbout(variant, round).length > 0;
  const advance = (): void =>
    change(bidsIn ? { rounds: [...rounds, round], draft: null } : { draft: { round, bidsIn: true } });

  return (
    <section class="panel stack" aria-label={t('pad.round.now')}>
      <div aria-live="polite">
        <h2>{t(bidsIn ? 'pad.round.tricksTitle' : 'pad.round.bidsTitle', { round: rounds.length + 1 })}</h2>
        <p class="soft">
          {t('pad.round.deal', {
            dealer: nameAfterDealer(0),
            leader: nameAfterDealer(1),
            cards: t('cards', { count: round.cards }),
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
  const { names, rounds } = pad;
  if (rounds.length === 0) return null;
  const book = { variant: variantOfPad(pad), rounds, names };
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
      {correcting !== null && (
        <Correction {...{ pad, change }} index={correcting} onClose={() => setCorrecting(null)} />
      )}
    </section>
  );
}

interface CorrectionProps extends PadProps {
  readonly index: number;
  readonly onClose: () => void;
}

function Correction({ pad, change, index, onClose }: CorrectionProps): ComponentChildren {
  const [round, setRound] = useState(itemAt(pad.rounds, index));
  function save(rounds: readonly Round[]): void {
    onClose();
    change({ rounds });
  }
  return (
    <Dialog title={t('pad.correct.open', { round: index + 1 })} onClose={onClose}>
      <div class="stack">
        <RoundForm variant={variantOfPad(pad)} names={pad.names} round={round} asks="both" onChange={setRound} />
        <Warnings pad={pad} round={round} />
        <Button look="primary" label={t('pad.correct.save')} onClick={() => save(pad.rounds.with(index, round))} />
        {index === pad.rounds.length - 1 && (
          <Button label={t('pad.correct.strike')} onClick={() => save(pad.rounds.slice(0, -1))} />
        )}
      </div>
    </Dialog>
  );
}

function Warnings({ pad, round }: { readonly pad: Pad; readonly round: Round }): ComponentChildren {
  const warnings = warningsAbout(variantOfPad(pad), round).map((warning) => sentenceFor(warning, pad.names));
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
