import {
  isDeclared,
  roleOf,
  suitOf,
  TRICK_CHANGERS,
  TRUMP,
  type Card,
} from '@three-skulls/shared/games/skull-king/cards';
import { EDITIONS } from '@three-skulls/shared/games/skull-king/editions';
import { ALLIANCE_POINTS } from '@three-skulls/shared/games/skull-king/scoring';
import { GRAYBEARD, heldCards, openTrick, readTrick, whyNot } from '@three-skulls/shared/games/skull-king/table';
import type { Action, Own, SkullKingTypes, Table } from '@three-skulls/shared/games/skull-king/types';
import type { Lesson, Prompt, TextContext } from '../../../kit';
import { suitName } from '../phrases';
import type english from '../../../locales/en/skull-king/text.json';
import { t } from '../words';

/** Where the options change a rule, each version is a topic of its own, so that it is taught afresh. */
type Topic = keyof typeof english.lesson;
/** A topic and what it points at, or `false` where it does not apply. */
type Point = readonly [Topic, subject: string | false];

/** Every tip is about the question in hand, and goes with it. */
export function teach(prompt: Prompt<Action> | null, { view }: TextContext<SkullKingTypes>): readonly Lesson[] {
  const { shared: table, own } = view;
  const { name } = table.phase;
  if (!prompt || !own || (name !== 'bidding' && name !== 'playing')) return [];
  const trick = openTrick(table);
  const led = trick && readTrick(table, trick).ledSuit;
  const { bonuses } = EDITIONS[table.variant.edition];
  const blanks = {
    suit: led ? suitName(led) : '',
    kingBonus: bonuses['king-takes-pirate'],
    mermaidBonus: bonuses['mermaid-takes-king'],
    lootBonus: bonuses.loot,
    alliance: ALLIANCE_POINTS,
  };
  const now = name === 'bidding' ? aboutBidding(table) : aboutPlaying(table, own);
  return [...now, ...aboutHand(table, own)].flatMap(([id, subject]) =>
    subject === false ? [] : { id, text: t(`text.lesson.${id}`, blanks), subject, fleeting: true },
  );
}

function aboutBidding({ round, variant: { scoring } }: Table): Point[] {
  return [
    ['bid', 'bids'],
    [scoring === 'classic' ? 'score' : 'scoreRascal', 'bids'],
    ['zero', scoring === 'classic' && round > 1 && 'bids'],
    ['cannonball', scoring === 'cannonball' && 'bids'],
  ];
}

function aboutPlaying(table: Table, own: Own): Point[] {
  const trick = openTrick(table);
  // The card that Mary drew leaves nothing to choose.
  if (!trick || own.forced) return [];
  const { plays, ledSuit, winner } = readTrick(table, trick);
  const holdsSuit = ledSuit !== null && own.hand.some((card) => suitOf(card) === ledSuit);
  const isBound = own.hand.some((card) => whyNot(table, own, card) !== null);
  return [
    ['lead', plays.length === 0 && 'hand'],
    [EDITIONS[table.variant.edition].specialsAlwaysLegal ? 'followOrSpecial' : 'follow', isBound && 'hand'],
    ['free', plays.length > 0 && !holdsSuit && 'hand'],
    ['crown', winner !== null && 'crown'],
    ['enough', table.bids?.[own.seat] === table.won[own.seat] && 'own-seat'],
    ['graybeard', table.variant.graybeard && `seat-${GRAYBEARD}`],
  ];
}

function aboutHand({ variant }: Table, own: Own): Point[] {
  const first = (fits: (card: Card) => boolean): string | false => {
    const card = heldCards(own).find(fits);
    return card !== undefined && `card-${card}`;
  };
  const held = (name: Card): string | false => first((card) => card === name);
  return [
    ['king', held('skull-king')],
    [variant.abilities ? 'pirateAbility' : 'pirate', first((card) => isDeclared(card) && roleOf(card) === 'pirate')],
    ['tigress', held('tigress')],
    [EDITIONS[variant.edition].mermaidBeatsNumbers ? 'mermaidOverNumbers' : 'mermaid', held('mermaid')],
    ['escape', held('escape')],
    ['kraken', held('kraken')],
    ['whale', held('whale')],
    ...TRICK_CHANGERS.map((card): Point => [card, held(card)]),
    ['mary', variant.abilities && held('pirate-mary')],
    ['monkey', held('monkey')],
    ['zeroFourteen', first((card) => card.endsWith('-0-14'))],
    ['seven', first((card) => card.endsWith('-extra-7'))],
    ['eight', first((card) => card.endsWith('-extra-8'))],
    ['lootAlliance', held('loot')],
    ['lootBeside', own.loot > 0 && 'card-loot'],
    ['trump', first((card) => suitOf(card) === TRUMP)],
  ];
}
