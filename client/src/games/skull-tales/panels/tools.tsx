import { sameJson } from '@three-skulls/shared/engine/json';
import { figureOf, type Field } from '@three-skulls/shared/games/skull-tales/rules/field';
import { gearCard } from '@three-skulls/shared/games/skull-tales/pack/cards';
import { isEngaged } from '@three-skulls/shared/games/skull-tales/rules/movement';
import type { Figure } from '@three-skulls/shared/games/skull-tales/state';
import type { JSX } from 'preact';
import { Button, HotspotGroup } from '../../../kit/components';
import { ICONS } from '../art/icons';
import { PROP_GLYPHS } from '../art/props';
import { FigurePortrait } from '../cards/figure-card';
import { abilityOf } from '../figures';
import type { Fight } from '../fight';
import { directOffers } from '../planning/offers';
import { figuresToOrder } from '../planning/planner';
import { toolFor, toolsOf, type Tool } from '../planning/tools';
import { figureName } from '../text/naming';
import { wordsOf } from '../text/card-words';
import { t } from '../words';

function faceOf(field: Field, figure: Figure, tool: Tool): { readonly label: string; readonly glyph: string } {
  if ('ability' in tool) {
    const glyph = tool.kind === 'gear' ? PROP_GLYPHS[gearCard(field.cards, tool.ability).prop] : ICONS.skill;
    return { label: wordsOf(abilityOf(field.cards, tool.ability)).name, glyph };
  }
  const kind = tool.kind === 'move' && isEngaged(field, figure) ? 'disengage' : tool.kind;
  return { label: t(`panels.tool.${kind}`), glyph: ICONS[kind === 'attack' ? 'melee' : kind] };
}

/** One button for each kind of action. One that is of no use now can still be pressed, and then says why. */
export function Tools({ fight, figure }: { readonly fight: Fight; readonly figure: Figure }): JSX.Element {
  const { planner, staged } = fight;
  const [field, situation] = [staged.value, planner.situation.value];
  const usable = (situation === null ? [] : directOffers(situation)).map(({ action }) => toolFor(action));
  const canAttack = fight.attacks.value.length > 0;
  const partner = figuresToOrder(situation?.actions ?? []).find((id) => id !== figure.id);

  return (
    <div class="tales-tools">
      <HotspotGroup label={t('panels.tools')}>
        {toolsOf(field, figure).map((tool) => {
          const { label, glyph } = faceOf(field, figure, tool);
          const isUsable = tool.kind === 'attack' ? canAttack : usable.some((other) => sameJson(other, tool));
          return (
            <Button
              key={JSON.stringify(tool)}
              look={tool.kind === 'escape' && isUsable ? 'primary' : ''}
              glyph={glyph}
              label={label}
              aria-pressed={sameJson(tool, planner.selection.value.tool)}
              aria-disabled={!isUsable}
              data-subject={`tool-${tool.kind}`}
              onClick={() => planner.pickTool(tool)}
            />
          );
        })}
        {partner !== undefined && (
          <Button key="partner" onClick={() => planner.pickFigure(partner)}>
            <FigurePortrait field={field} figure={figureOf(field, partner)} />
            {t('panels.tool.partner', { name: figureName(field, partner) })}
          </Button>
        )}
      </HotspotGroup>
    </div>
  );
}
