/** Measures Skull King's Hard and Normal against three rivals of one style, on the same deals. */
import { parseArgs } from 'node:util';
import type { BotLevel } from '@three-skulls/shared/engine/bots';
import { itemAt } from '@three-skulls/shared/engine/lists';
import { simulate } from '@three-skulls/shared/engine/simulation';
import { skullKing } from '@three-skulls/shared/games/skull-king/game';
import { RIVALS, type Rival } from './rivals/styles';

const { values: flags } = parseArgs({
  options: {
    matches: { type: 'string', default: '100' },
    styles: { type: 'string', default: Object.keys(RIVALS).join() },
    seed: { type: 'string', default: 'strength' },
  },
});
const options = skullKing.options.parse({ edition: 'publisher' });

function measure(bot: BotLevel, rival: Rival): string {
  // The rivals take Easy's place.
  const game: typeof skullKing = {
    ...skullKing,
    bots: (rules) => ({ ...skullKing.bots(rules, options), easy: rival }),
  };
  const { seats } = simulate(
    { game, options, seats: [bot, 'easy', 'easy', 'easy'], games: Number(flags.matches), seed: flags.seed },
    { now: () => 0, onMatch() {} },
  );
  const { bidsHit = 0, bidsInterval, winShare } = itemAt(seats, 0);
  return `${bot} ${percent(bidsHit)} (${bidsInterval?.map(percent).join('–')}) of bids, ${percent(winShare)} of wins`;
}

function percent(share: number): string {
  return (100 * share).toFixed(1);
}

for (const style of flags.styles.split(',')) {
  const rival = RIVALS[style];
  if (!rival) throw new RangeError(`Name some of these: ${Object.keys(RIVALS).join(', ')}.`);
  console.log(`${style}: ${measure('hard', rival)}; ${measure('normal', rival)}`);
}
