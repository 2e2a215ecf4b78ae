import { range } from '@three-skulls/shared/engine/lists';
import { figureOf } from '@three-skulls/shared/games/skull-tales/rules/field';
import { ACTIONS, actionsLeft } from '@three-skulls/shared/games/skull-tales/rules/turns';
import type { Figure } from '@three-skulls/shared/games/skull-tales/state';
import type { JSX } from 'preact';
import { textContextOf } from '../../../kit';
import { FigureHead } from '../cards/figure-card';
import type { Fight } from '../fight';
import { actorOf } from '../scene/staging';
import { t } from '../words';

/** The figure that is being ordered or placed, or else the one whose turn it is. */
export function figureInPlay({ planner, staged }: Fight): Figure | null {
  const { phase, turn } = staged.value.battle;
  const placed = phase.kind === 'place' && turn === null ? figureOf(staged.value, phase.figure) : null;
  return planner.situation.value?.figure ?? placed ?? actorOf(staged.value.battle);
}

/** That figure, with a pip for each action that it has left. */
export function Actor({ fight }: { readonly fight: Fight }): JSX.Element | null {
  const [field, figure] = [fight.staged.value, figureInPlay(fight)];
  if (figure === null) return null;
  const count = actionsLeft(field.battle, figure);
  return (
    <FigureHead field={field} figure={figure} roster={textContextOf(fight.feed)}>
      {field.battle.turn?.kind === 'pirate' && (
        <span class="tales-pips" role="img" aria-label={t('panels.actionsLeft', { count })}>
          {range(Math.max(ACTIONS, count)).map((pip) => (
            <i key={pip} data-spent={pip >= count} />
          ))}
        </span>
      )}
    </FigureHead>
  );
}
