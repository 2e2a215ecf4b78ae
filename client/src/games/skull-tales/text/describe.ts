import { itemAt } from '@three-skulls/shared/engine/lists';
import type { SeenEvent } from '@three-skulls/shared/games/skull-tales/events';
import { cardsOf, pirateCard } from '@three-skulls/shared/games/skull-tales/pack/cards';
import { fieldOf, type Field } from '@three-skulls/shared/games/skull-tales/rules/field';
import type { FigureId, Roll } from '@three-skulls/shared/games/skull-tales/state';
import { formatList, formatSeries, versus, type Values } from '../../../kit';
import type { TalesContext } from '../feed';
import { abilityOf } from '../figures';
import { squareName } from '../terrain/grid';
import { aboutPlayer, figureName, itemName } from './naming';
import { wordsOf } from './card-words';
import { t } from '../words';

type EventOf<Type extends SeenEvent['type']> = SeenEvent & { readonly type: Type };
type FigureEvent = Extract<SeenEvent, { readonly figure: FigureId }>;

export function describe(event: SeenEvent, context: TalesContext): string | null {
  const { pack } = context.options;
  const field = (): Field => fieldOf(pack, context.view.shared);
  const cardName = (id: string): string => wordsOf(pirateCard(cardsOf(pack), id)).name;
  const player = 'seat' in event && event.seat !== null ? aboutPlayer(event.seat, context) : {};
  switch (event.type) {
    case 'dealt':
      return t('text.log.dealt', { count: event.cards });
    case 'drafted':
      return event.card === null
        ? t('text.log.chose', player)
        : t('text.log.drafted', { ...player, name: cardName(event.card) });
    case 'gang-shown': {
      const { value, destiny } = event;
      return t('text.log.gang-shown', { ...player, names: formatList(event.cards.map(cardName)), value, destiny });
    }
    case 'scenario-set': {
      const { name } = wordsOf(itemAt(pack.scenarios, event.scenario - 1));
      return t(event.seat === null ? 'text.log.scenario-fixed' : 'text.log.scenario-chosen', { ...player, name });
    }
    case 'area-taken':
      return t('text.log.area-taken', { ...player, area: event.area + 1 });
    case 'round-began':
      return t('text.log.round-began', { round: event.round, rounds: field().scenario.rounds });
    case 'rolled':
      return describeRoll(field(), event.roll);
    case 'boosted':
      return t('text.log.boosted', { ...player, amount: event.amount });
    case 'settled':
      return describeOutcome(event);
    case 'gang-out':
      return t('text.log.gang-out', player);
    case 'hands-passed':
    case 'enemies-began':
    case 'woke':
    case 'conceded':
    case 'played-on':
      return t(`text.log.${event.type}`, player);
    case 'ended':
      return t(`text.ending.${event.ending}`);
    default:
      return describeFigure(field(), event, context);
  }
}

function describeRoll(field: Field, { test, figure, target, dice, against }: Roll): string {
  const faces = (rolled: readonly number[]): string => formatSeries(rolled) || t('text.log.noDice');
  return t(`text.log.rolled.${test}`, {
    name: figureName(field, figure),
    target: target === null ? '' : figureName(field, target),
    dice: faces(dice),
    against: faces(against),
    context: against.length > 0 ? 'against' : undefined,
  });
}

/** A success gets no sentence here, since the events that it causes are described. */
function describeOutcome({ roll, passed }: EventOf<'settled'>): string | null {
  return passed ? null : t(`text.log.failed.${roll.test}`);
}

function describeFigure(field: Field, event: FigureEvent, context: TalesContext): string {
  const name = figureName(field, event.figure);
  const target = 'target' in event ? figureName(field, event.target) : '';
  const item = 'item' in event ? itemName(field, event.item) : '';
  switch (event.type) {
    case 'placed':
      return t('text.log.placed', { name, square: squareName(field.board, event.square) });
    case 'turn-began':
      return t('text.log.turn-began', { name, ...aboutPlayer(event.seat, context) });
    case 'targeted':
      return describeTargeting(event, { name, target });
    case 'moved': {
      const square = squareName(field.board, itemAt(event.path, event.path.length - 1));
      return t(`text.log.moved.${event.gait}`, { name, square });
    }
    case 'wounded':
      return t('text.log.wounded', { name, count: event.wounds });
    case 'healed':
      return t(event.destiny > 0 ? 'text.log.healedByDestiny' : 'text.log.healed', { name, count: event.wounds });
    case 'guarded':
      return t('text.log.guarded', { name, count: event.dice });
    case 'defeated': {
      const fall = t(event.fallen ? 'text.log.fell' : 'text.log.defeated', { name });
      if (event.scorer === null) return fall;
      return `${fall} ${t('text.log.scored', { ...aboutPlayer(event.scorer, context), count: event.points })}`;
    }
    case 'ability-used':
      return t('text.log.ability-used', { name, ability: wordsOf(abilityOf(field.cards, event.ability)).name });
    case 'rise-rolled':
      return t(event.rose ? 'text.log.rose' : 'text.log.stayedDown', { name, die: event.die });
    case 'coin-paid':
      if (event.to === null) return t('text.log.coin-discarded', { ...aboutPlayer(event.seat, context), name });
      return t('text.log.coin-paid', { ...versus(event.seat, event.to, context), pirate: name });
    default:
      return t(`text.log.${event.type}`, { name, target, item });
  }
}

function describeTargeting({ among, by }: EventOf<'targeted'>, names: Values): string {
  if (by === 'only') return t(`text.targeted.only.${among}`, names);
  return `${t(`text.targeted.among.${among}`, names)} ${t(`text.targeted.by.${by}`)}`;
}
