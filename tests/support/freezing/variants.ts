import { readdirSync, readFileSync } from 'node:fs';
import { findGame } from '@three-skulls/shared/games/registry';
import { skullTales } from '@three-skulls/shared/games/skull-tales/game';
import { THIN_DECK } from '@three-skulls/shared/games/skullywugs/testing/decks';
import manifest from '../../../package.json' with { type: 'json' };

export interface Variant {
  name: string;
  game: string;
  options: object;
  /** A whole match is frozen for each count. The stored, running match has the first. */
  seats: number[];
}

/** The example pack, with one card's name in two more languages. */
export const translatedPack = skullTales
  .packs!.example()
  .replace(/^ {4}name: .*/m, '$&\n    translations: { de: { name: Kielholen }, es: { name: Pasar por la quilla } }');

/** That pack as a host might edit it: short scenarios, frail figures and hard blows. */
const housePack = translatedPack
  .replace(/^name: .*/m, 'name: House rules')
  .replace(/rounds: \d+/g, 'rounds: 6')
  .replace(/health: \d+/g, 'health: 2')
  .replace(/movement: \d+/g, 'movement: 7');

const variantsOf = (game: string, variants: Record<string, [options: object, ...seats: number[]]>): Variant[] =>
  Object.entries(variants).map(([name, [options, ...seats]]) => ({ name, game, options, seats }));

const publisher = { edition: 'publisher', graybeard: false };
const everyCard = { loot: true, kraken: true, whale: true, abilities: true };
const expansion = { ...publisher, expansion: true };
const noTrickChangers = { con: false, plank: false, stingray: false, locker: false, volley: false };

/** Every game, edition, scenario and family of options. */
const VARIANTS: Variant[] = [
  ...variantsOf('skullywugs', {
    'usual deck': [{}, 3, 2, 4],
    'shuffled discards': [{ shuffleDiscards: true, windowSeconds: 60 }, 4, 2],
    'thin deck': [{ deck: THIN_DECK }, 2, 3, 4],
    'no green cards': [{ deck: { ghostShips: 0, foolsGold: 0, returnFire: 0 } }, 3],
  }),
  ...variantsOf('skull-king', {
    standard: [{}, 3, 2, 6],
    'standard with Loot and no Tigress': [{ loot: true, tigress: false }, 2, 4],
    publisher: [publisher, 2, 5],
    'every card, even rounds': [{ ...publisher, ...everyCard, schedule: 'evens' }, 4, 8],
    'Graybeard, five of five': [{ edition: 'publisher', ...everyCard, schedule: 'five-of-five' }, 2],
    'Rascal, six to ten': [{ ...publisher, loot: true, kraken: true, scoring: 'rascal', schedule: 'six-to-ten' }, 3],
    'Cannonball, odds down': [{ ...publisher, whale: true, scoring: 'cannonball', schedule: 'odds-down' }, 3, 7],
    'abilities, ten of ten': [{ ...publisher, abilities: true, schedule: 'ten-of-ten' }, 2, 4],
    'one of one': [{ ...publisher, schedule: 'one-of-one' }, 3, 2],
    whirlpool: [{ ...publisher, schedule: 'whirlpool' }, 3],
    "a schedule of one's own": [{ ...publisher, schedule: [3, 10, 1, 4] }, 3, 8],
    'expansion and every card': [{ ...expansion, ...everyCard, schedule: 'six-to-ten' }, 4, 9],
    'expansion, ten of ten': [{ ...expansion, ...everyCard, schedule: 'ten-of-ten' }, 5],
    'expansion with Graybeard': [{ ...expansion, graybeard: true, scoring: 'rascal', schedule: 'evens' }, 2],
    'expansion without trick changers': [{ ...expansion, ...noTrickChangers, schedule: 'five-of-five' }, 5],
  }),
  ...variantsOf('skull-tales', {
    'scenario chosen': [{}, 2, 4],
    'Scenario I': [{ scenario: 1 }, 2, 3, 4],
    'Scenario II': [{ scenario: 2 }, 2, 3, 4],
    'Scenario III': [{ scenario: 3 }, 2, 3, 4],
    lesson: [{ scenario: 'lesson' }, 2],
    'house pack': [{ pack: housePack }, 3, 2],
    'house pack, long Scenario II': [{ pack: housePack.replaceAll('rounds: 6', 'rounds: 20'), scenario: 2 }, 2],
    'house pack, Scenario III': [{ pack: housePack, scenario: 3 }, 2, 4],
  }),
];

export function variantNamed(name: string) {
  return VARIANTS.find((variant) => variant.name === name)!;
}

/** Those that no earlier release has frozen under today's version of their rules. */
export function newVariants() {
  const frozen: { name: string; rulesVersion: number }[] = readdirSync('tests/fixtures')
    .filter((release) => release !== manifest.version)
    .flatMap((release) => JSON.parse(readFileSync(`tests/fixtures/${release}/matches.json`, 'utf8')).matches);
  return VARIANTS.filter(({ game, name }) =>
    frozen.every(
      (match) => match.rulesVersion !== findGame(game)!.rulesVersion || !match.name.startsWith(`${game}, ${name},`),
    ),
  );
}
