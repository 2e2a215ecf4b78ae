import { deckOf } from '../rules/draft';
import { PICKS, SEATS } from '../rules/gangs';
import { GOAL } from '../state';
import { quoted, type Flaw } from './flaws';
import { problem, type Problem } from './problems';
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
    flaws.push({ path: ['pirates'], ...problem('smallDeck', { needed: MIN_DECK_SIZE, found: deck }) });
  }
  return flaws;
}

function clashes(pack: Pack, sections: readonly Section[], reserved: readonly string[]): Flaw[] {
  const taken = new Set(reserved);
  const flaws = [];
  for (const section of sections) {
    for (const [index, { id }] of pack[section].entries()) {
      if (taken.has(id)) flaws.push({ path: [section, index, 'id'], ...problem('idTaken', { id: quoted(id) }) });
      taken.add(id);
    }
  }
  return flaws;
}

function pirateFlaws(pack: Pack, card: PirateCard): Flaw[] {
  const flaws = card.skills.flatMap((id, index): Flaw[] => {
    const path = ['skills', index];
    if (card.skills.indexOf(id) < index) return [{ path, ...problem('skillTwice', { id: quoted(id) }) }];
    const known = pack.skills.some((skill) => skill.id === id);
    return known ? [] : [{ path, ...problem('unknownSkill', { id: quoted(id) }) }];
  });
  if (card.role === 'pirate' && card.cost === 0) {
    flaws.push({ path: ['cost'], ...problem('noCost', { name: card.name }) });
  }
  if (card.role !== 'pirate' && !pack.pirates.some(({ companion }) => companion === card.id)) {
    flaws.push({ path: ['role'], ...problem('unnamedCompanion', { role: card.role, id: quoted(card.id) }) });
  }
  const said = companionFault(pack, card);
  return said === null ? flaws : [...flaws, { path: ['companion'], ...said }];
}

function companionFault({ pirates }: Pack, card: PirateCard): Problem | null {
  if (card.companion === null) return null;
  const companion = pirates.find(({ id }) => id === card.companion);
  if (card.role !== 'pirate') return problem('companionOfCompanion', { role: card.role });
  if (!companion) return problem('unknownCompanion', { id: quoted(card.companion) });
  if (companion.role === 'pirate') return problem('companionRole', { id: quoted(companion.id) });
  const first = pirates.find((other) => other.companion === card.companion);
  return first === card ? null : problem('sharedCompanion', { id: quoted(companion.id) });
}
