import type { Result } from '@three-skulls/shared/engine/game';
import { itemAt } from '@three-skulls/shared/engine/lists';
import { fieldOf, gangOf } from '@three-skulls/shared/games/skull-tales/rules/field';
import { standings } from '@three-skulls/shared/games/skull-tales/rules/standings';
import type { JSX } from 'preact';
import { FigurePortrait } from '../cards/figure-card';
import type { TalesContext } from '../feed';
import { describe } from '../text/describe';
import { describeSurvivors, hasSurvived } from '../text/result';
import { wordsOf } from '../text/card-words';
import { t } from '../words';
import './summary.css';

/** How the match ended, and where each gang's points came from. */
export function Summary({ result, ...context }: TalesContext & { readonly result: Result }): JSX.Element | null {
  const battle = context.view.shared;
  if (battle.scenario === null) return null;
  const field = fieldOf(context.options.pack, battle);
  const rows = standings(field)
    .map((standing, seat) => ({ ...standing, seat, defeats: gangOf(field, seat).points }))
    .toSorted((one, other) => itemAt(result.places, one.seat) - itemAt(result.places, other.seat));
  const ending =
    battle.phase.kind === 'over' ? describe({ type: 'ended', ending: battle.phase.ending }, context) : null;

  return (
    <div class="tales-summary">
      <p>
        {t('panels.summary.where', { name: wordsOf(field.scenario).name, round: battle.round })} {ending}
      </p>
      <table>
        <thead>
          <tr>
            <th scope="col">{t('panels.summary.gang')}</th>
            {battle.scenario === 2 && <th scope="col">{t('panels.summary.goals')}</th>}
            <th scope="col">{t('panels.summary.defeats')}</th>
            <th scope="col">{t(battle.scenario === 3 ? 'panels.summary.coins' : 'panels.summary.treasure')}</th>
            <th scope="col">{t('panels.summary.points')}</th>
          </tr>
        </thead>
        <tbody>
          {rows.map(({ seat, goals, defeats, points }) => (
            <tr key={seat}>
              <th scope="row">
                <bdi>{context.names[seat]}</bdi> <small class="soft">{describeSurvivors(battle, seat)}</small>
                <span class="tales-survivors">
                  {battle.figures
                    .filter((figure) => figure.seat === seat)
                    .map((figure) => (
                      <span key={figure.id} data-out={!hasSurvived(figure)}>
                        <FigurePortrait field={field} figure={figure} />
                      </span>
                    ))}
                </span>
              </th>
              {battle.scenario === 2 && <td>{goals}</td>}
              <td>{defeats}</td>
              <td>{points - defeats}</td>
              <td>
                <strong>{points}</strong>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
