/** Measures the balance of a Skull Tales pack, by letting Normal bots play every scenario at every number of seats. */
import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { itemAt, range } from '@three-skulls/shared/engine/lists';
import { decodeSavedText } from '@three-skulls/shared/engine/saved-text';
import { percentile } from '@three-skulls/shared/engine/statistics';
import { skullTales } from '@three-skulls/shared/games/skull-tales/game';
import { deckOf } from '@three-skulls/shared/games/skull-tales/rules/draft';
import { SCENARIO_NUMBERS } from '@three-skulls/shared/games/skull-tales/state';
import { runTrials, type Trial } from './balance/trial';

const { values: flags } = parseArgs({
  options: {
    matches: { type: 'string', default: '1000' },
    seats: { type: 'string', default: '2,3,4' },
    scenarios: { type: 'string', default: '1,2,3' },
    seed: { type: 'string', default: 'balance' },
    pack: { type: 'string' },
    'blind-draft': { type: 'boolean', default: false },
  },
});
const { pack } = skullTales.options.parse(flags.pack ? { pack: decodeSavedText(readFileSync(flags.pack)) } : {});

function share(trials: readonly Trial[], holds: (trial: Trial) => boolean): string {
  return `${((100 * trials.filter(holds).length) / trials.length).toFixed(1)}%`;
}

function summarise(trials: readonly Trial[], seats: number): Record<string, string | number | null> {
  const { scenario } = itemAt(trials, 0);
  const areaShares = range(seats).map((area) =>
    share(trials, ({ battle, winner }) => battle.gangs[winner]?.area === area),
  );
  return {
    'wins by area': areaShares.join(' '),
    'rivals fight': share(trials, ({ rivalsFought }) => rivalsFought),
    'median decisions': percentile(
      trials.map(({ actions }) => actions.length),
      0.5,
    ),
    push: share(trials, ({ actions }) => actions.includes('push')),
    'won outright': share(trials, ({ ending }) => ending === 'goal'),
    conceded: share(trials, ({ ending }) => ending === 'conceded'),
    ...(scenario === 1 && {
      'escape before round 4': share(trials, ({ ending, battle }) => ending === 'goal' && battle.round < 4),
    }),
    ...(scenario === 2 && { 'tied on Goals': share(trials, ({ tiedOnTokens }) => tiedOnTokens) }),
  };
}

function pirateTable(duels: readonly Trial[]): Record<string, unknown> {
  const rows = deckOf(pack).map((card) => {
    const drafted = duels.filter(({ battle }) => battle.gangs.some(({ cards }) => cards.includes(card)));
    const wins = share(drafted, ({ battle, winner }) => itemAt(battle.gangs, winner).cards.includes(card));
    return [card, { 'two-player matches': drafted.length, wins }] as const;
  });
  return Object.fromEntries(rows);
}

function actionTable(trials: readonly Trial[]): Record<string, string> {
  const kinds = new Set(trials.flatMap(({ actions }) => [...new Set(actions)]));
  return Object.fromEntries(
    [...kinds].sort().map((kind) => [kind, share(trials, ({ actions }) => actions.includes(kind))]),
  );
}

const summaries: Record<string, unknown> = {};
const all: Trial[] = [];
for (const seats of flags.seats.split(',').map(Number)) {
  for (const scenario of SCENARIO_NUMBERS.filter((number) => flags.scenarios.includes(String(number)))) {
    const seeds = range(Number(flags.matches)).map((index) => `${flags.seed}/${scenario}/${seats}/${index}`);
    const trials = runTrials({ pack, scenario, seats, blindDraft: flags['blind-draft'] }, seeds);
    summaries[`Scenario ${scenario}, ${seats} players`] = summarise(trials, seats);
    all.push(...trials);
  }
}

console.table(summaries);
const duels = all.filter(({ battle }) => battle.gangs.length === 2);
if (duels.length > 0) console.table(pirateTable(duels));
console.log('Matches in which each kind of action was chosen:');
console.table(actionTable(all));
