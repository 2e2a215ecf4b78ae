import type { Deck } from '@three-skulls/shared/games/skullywugs/types';
import { titleOf } from '../cards/phrases';
import { t } from './words';

const PLAIN_OPTIONS = ['windowSeconds', 'shuffleDiscards', 'deck'] as const;

function deckLabels(): Readonly<Record<keyof Deck, string>> {
  return {
    chests: t('rules.option.chests'),
    ships3: t('rules.option.ships', { strength: 3 }),
    ships4: t('rules.option.ships', { strength: 4 }),
    ships5: t('rules.option.ships', { strength: 5 }),
    treasureMaps: titleOf('treasure-map'),
    skullywugs: titleOf('skullywugs'),
    blackSpots: titleOf('black-spot'),
    cannons: titleOf('cannon'),
    doubleShots: titleOf('double-shot'),
    fireballs: titleOf('fireball'),
    slipperySquids: titleOf('slippery-squid'),
    ghostShips: titleOf('ghost-ship'),
    foolsGold: titleOf('fools-gold'),
    returnFire: titleOf('return-fire'),
  };
}

export function optionLabel(path: string): string | null {
  const plain = PLAIN_OPTIONS.find((option) => option === path);
  if (plain !== undefined) return t(`rules.option.${plain}`);
  return Object.entries(deckLabels()).find(([kind]) => path === `deck.${kind}`)?.[1] ?? null;
}
