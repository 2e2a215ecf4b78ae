import { deckOf } from '../rules/draft';
import { PICKS, SEATS } from '../rules/gangs';
import { GOAL } from '../state';
import { quoted, type Flaw } from './flaws';
import type { Pack, PirateCard } from './types';

const MIN_DECK_SIZE = PICKS * SEATS.max;

type Section = 'skills' | 'gear' | 'pirates' | 'enemies';

/** What is wrong between cards that are each well formed. */
export function cardFlaws(pack: Pack): Flaw[] {
  const flaws = [
    ...clashes(pack, ['skills', 'gear'], [GOAL]),
    ...clashes(pack, ['pirates', 'enemies'], []),
    ...pack.pirates.flatMap((card, index) =>
      pirateFlaws(pack, card).map((flaw) => ({ ...flaw, path: ['pirates', index, ...flaw.path] })),
    ),
  ];
  const deck = deckOf(pack).length;
  if (deck < MIN_DECK_SIZE) {
    flaws.push({ path: ['pirates'], message: `The draft needs ${MIN_DECK_SIZE} Pirates to deal, and has ${deck}.` });
  }
  return flaws;
}

function clashes(pack: Pack, sections: readonly Section[], reserved: readonly string[]): Flaw[] {
  const taken = new Set(reserved);
  const flaws = [];
  for (const section of sections) {
    for (const [index, { id }] of pack[section].entries()) {
      if (taken.has(id))
        flaws.push({ path: [section, index, 'id'], message: `The id ${quoted(id)} is already taken.` });
      taken.add(id);
    }
  }
  return flaws;
}

function pirateFlaws(pack: Pack, card: PirateCard): Flaw[] {
  const flaws = card.skills.flatMap((id, index): Flaw[] => {
    const path = ['skills', index];
    if (card.skills.indexOf(id) < index) return [{ path, message: `The Skill ${quoted(id)} is listed twice.` }];
    const known = pack.skills.some((skill) => skill.id === id);
    return known ? [] : [{ path, message: `Unknown Skill ${quoted(id)}. It must be an id under "skills".` }];
  });
  if (card.role === 'pirate' && card.cost === 0) {
    flaws.push({ path: ['cost'], message: `${card.name} is dealt in the draft, and so needs a "cost".` });
  }
  if (card.role !== 'pirate' && !pack.pirates.some(({ companion }) => companion === card.id)) {
    flaws.push({ path: ['role'], message: `No Pirate names the ${card.role} ${quoted(card.id)} as a companion.` });
  }
  const message = companionFault(pack, card);
  return message === null ? flaws : [...flaws, { path: ['companion'], message }];
}

function companionFault({ pirates }: Pack, card: PirateCard): string | null {
  if (card.companion === null) return null;
  const companion = pirates.find(({ id }) => id === card.companion);
  if (card.role !== 'pirate') return `A ${card.role} cannot have a companion of its own.`;
  if (!companion) return `Unknown companion ${quoted(card.companion)}. It must be an id under "pirates".`;
  if (companion.role === 'pirate') return `The companion ${quoted(companion.id)} needs the role pet or twin.`;
  const first = pirates.find((other) => other.companion === card.companion);
  return first === card ? null : `${quoted(companion.id)} is already another Pirate's companion.`;
}
