import { gearCard } from '@three-skulls/shared/games/skull-tales/pack/cards';
import { figureOf, figureOn } from '@three-skulls/shared/games/skull-tales/rules/field';
import { GOAL } from '@three-skulls/shared/games/skull-tales/state';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { textContextOf } from '../../../kit';
import { Button, Dialog } from '../../../kit/components';
import { FigureCard, FigurePortrait } from '../cards/figure-card';
import { gearTrait } from '../cards/sheet';
import { Traits } from '../cards/sheet-view';
import type { Fight } from '../fight';
import { figureName } from '../text/naming';
import { describeSquare } from '../text/squares';
import { t } from '../words';

/** Whatever was tapped or is pointed at: a figure's card, the gear on a square, or the square itself. */
export function Inspector({
  fight,
  isRoomy,
}: {
  readonly fight: Fight;
  readonly isRoomy: boolean;
}): JSX.Element | null {
  const [isOpen, setOpen] = useState(false);
  const [field, roster] = [fight.staged.value, textContextOf(fight.feed)];
  const { inspected, selection } = fight.planner;
  const pointed = fight.cursor.value ?? fight.hovered.value;
  const square = pointed ?? selection.value.square;
  const tapped = inspected.value === null ? null : figureOf(field, inspected.value);
  const figure = (pointed === null ? null : figureOn(field, pointed)) ?? tapped;
  const gear = field.battle.loot.filter((loot) => loot.square === square && loot.item !== GOAL);
  const traits = <Traits traits={gear.map(({ item }) => gearTrait(gearCard(field.cards, item)))} />;

  if (figure !== null && !isRoomy) {
    return (
      <>
        <Button
          look="tales-peek"
          aria-label={t('panels.inspect', { name: figureName(field, figure.id) })}
          onClick={() => setOpen(true)}
        >
          <FigurePortrait field={field} figure={figure} />
          {t('panels.card')}
        </Button>
        {isOpen && (
          <Dialog title={figureName(field, figure.id)} onClose={() => setOpen(false)}>
            <FigureCard field={field} figure={figure} roster={roster} />
          </Dialog>
        )}
      </>
    );
  }
  if (figure === null && gear.length === 0 && (square === null || !isRoomy)) return null;
  return (
    <div class="panel tales-inspector" data-brief={figure === null}>
      {figure !== null && <FigureCard field={field} figure={figure} roster={roster} />}
      {figure === null && square !== null && isRoomy && <p>{describeSquare(field, square, roster)}</p>}
      {gear.length > 0 && traits}
    </div>
  );
}
