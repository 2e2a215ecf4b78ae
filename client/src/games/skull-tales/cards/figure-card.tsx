import type { Field } from '@three-skulls/shared/games/skull-tales/rules/field';
import type { Figure } from '@three-skulls/shared/games/skull-tales/state';
import type { ComponentChildren, JSX } from 'preact';
import type { Roster } from '../../../kit';
import { Painting } from '../../../kit/components';
import { portraitOf } from '../art/portraits';
import { cardOf } from '../figures';
import { aboutPlayer, figureName } from '../text/naming';
import { figureSheet } from './sheet';
import { SheetView } from './sheet-view';
import { wordsOf } from '../text/card-words';
import { t } from '../words';

interface FigureProps {
  readonly field: Field;
  readonly figure: Figure;
  readonly roster: Roster;
}

export function FigurePortrait({ field, figure }: Omit<FigureProps, 'roster'>): JSX.Element {
  return (
    <Painting class="tales-portrait" picture={portraitOf(cardOf(field.cards, figure).look, figure.seat ?? 'enemies')} />
  );
}

export function FigureHead({
  field,
  figure,
  roster,
  children,
}: FigureProps & { readonly children?: ComponentChildren }): JSX.Element {
  const card = cardOf(field.cards, figure);
  const role =
    'title' in card && figure.seat !== null
      ? t('cards.pirateOf', { title: wordsOf(card).title, ...aboutPlayer(figure.seat, roster) })
      : t(figure.asleep ? 'cards.asleep' : 'cards.enemy');
  return (
    <div class="tales-figure-head">
      <FigurePortrait field={field} figure={figure} />
      <p>
        <strong>{figureName(field, figure.id)}</strong> <span>{role}</span>
      </p>
      {children}
    </div>
  );
}

/** A figure as it stands now. */
export function FigureCard(props: FigureProps): JSX.Element {
  return (
    <div class="tales-figure">
      <FigureHead {...props} />
      <SheetView sheet={figureSheet(props.field, props.figure)} />
    </div>
  );
}
