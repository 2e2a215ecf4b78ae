import type { Attributes, EnemyCard, GearCard, Pack, PirateCard, Skill, Stat } from './types';

/** What the rules need of a Pirate's card or of one line of an Enemy's, in one shape. */
export interface Sheet {
  readonly attributes: Attributes;
  readonly stats: Readonly<Record<Stat, number>>;
  readonly skills: readonly Skill[];
}

/** A pack's cards by id. */
export interface Cards {
  readonly pirates: ReadonlyMap<string, PirateCard>;
  readonly enemies: ReadonlyMap<string, EnemyCard>;
  readonly gear: ReadonlyMap<string, GearCard>;
  readonly skills: ReadonlyMap<string, Skill>;
  readonly sheets: ReadonlyMap<string, Sheet>;
  /** With the Enemies' lines for four players. */
  readonly hardSheets: ReadonlyMap<string, Sheet>;
}

const cardsByPack = new WeakMap<Pack, Cards>();

export function cardsOf(pack: Pack): Cards {
  const cards = cardsByPack.get(pack) ?? indexCards(pack);
  cardsByPack.set(pack, cards);
  return cards;
}

export function pirateCard(cards: Cards, id: string): PirateCard {
  return lookUp(cards.pirates, id);
}

export function enemyCard(cards: Cards, id: string): EnemyCard {
  return lookUp(cards.enemies, id);
}

export function gearCard(cards: Cards, id: string): GearCard {
  return lookUp(cards.gear, id);
}

export function skillCard(cards: Cards, id: string): Skill {
  return lookUp(cards.skills, id);
}

/** A pack is checked before it is played, so a miss is a fault in the program. */
export function lookUp<Card>(byId: ReadonlyMap<string, Card>, id: string): Card {
  const card = byId.get(id);
  if (card === undefined) throw new RangeError(`The pack has no card "${id}".`);
  return card;
}

function indexCards(pack: Pack): Cards {
  const skills = byId(pack.skills);
  const pirateSheets = pack.pirates.map((card): [string, Sheet] => [
    card.id,
    {
      attributes: card,
      stats: statsOf(card, 0, card.agility, card.intelligence),
      skills: card.skills.map((id) => lookUp(skills, id)),
    },
  ]);
  const enemySheets = (line: 'normal' | 'hard'): [string, Sheet][] =>
    pack.enemies.map((card) => [
      card.id,
      { attributes: card[line], stats: statsOf(card[line], card[line].defence, 0, 0), skills: [] },
    ]);
  return {
    pirates: byId(pack.pirates),
    enemies: byId(pack.enemies),
    gear: byId(pack.gear),
    skills,
    sheets: new Map([...pirateSheets, ...enemySheets('normal')]),
    hardSheets: new Map([...pirateSheets, ...enemySheets('hard')]),
  };
}

function byId<Card extends { readonly id: string }>(cards: readonly Card[]): Map<string, Card> {
  return new Map(cards.map((card) => [card.id, card]));
}

function statsOf(card: Attributes, defence: number, agility: number, intelligence: number): Record<Stat, number> {
  return {
    melee: card.melee.dice,
    'melee-damage': card.melee.damage,
    ranged: card.ranged?.dice ?? 0,
    'ranged-damage': card.ranged?.damage ?? 0,
    range: card.ranged?.range ?? 0,
    defence,
    strength: card.strength,
    agility,
    intelligence,
    movement: card.movement,
  };
}
