import type { Melee, Ranged } from '@three-skulls/shared/games/skull-tales/pack/types';
import type { JSX } from 'preact';
import { Icon } from '../../../kit/components';
import { ICONS } from '../art/icons';
import type { Sheet, Trait } from './sheet';
import { t } from '../words';
import './cards.css';

export function SheetView({ sheet }: { readonly sheet: Sheet }): JSX.Element {
  return (
    <div class="tales-sheet">
      <dl class="tales-measures" data-count={sheet.measures.length}>
        {sheet.measures.map(([measure, value]) => (
          <div key={measure}>
            <dt>{t(`cards.${measure}`)}</dt>
            <dd>
              <Icon glyph={ICONS[measure === 'movement' ? 'move' : measure]} />
              {value}
            </dd>
          </div>
        ))}
      </dl>
      <dl class="tales-attacks">
        <Attack kind="melee" attack={sheet.melee} />
        <Attack kind="ranged" attack={sheet.ranged} />
      </dl>
      <Traits traits={sheet.traits} />
    </div>
  );
}

function Attack({
  kind,
  attack,
}: {
  readonly kind: 'melee' | 'ranged';
  readonly attack: Melee | Ranged | null;
}): JSX.Element {
  const dice = attack === null ? t('cards.none') : t('cards.attack', { count: attack.dice, damage: attack.damage });
  return (
    <div>
      <dt>
        <Icon glyph={ICONS[kind]} />
        <span>{t(`cards.${kind}`)}</span>
      </dt>
      <dd>{attack !== null && 'range' in attack ? t('cards.shot', { attack: dice, range: attack.range }) : dice}</dd>
    </div>
  );
}

export function Traits({ traits }: { readonly traits: readonly Trait[] }): JSX.Element {
  return (
    <div class="tales-traits">
      {traits.map(({ name, tag, text }, index) => (
        <p key={index}>
          <strong>{name}</strong> {tag && <span class="tales-trait-tag">{tag}</span>} {text}
        </p>
      ))}
    </div>
  );
}
