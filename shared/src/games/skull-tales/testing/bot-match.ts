import { viewOf } from '../../../engine/game';
import { decide, startMatch } from '../../../engine/match';
import { chance, fastRandom, pick } from '../../../engine/random';
import { seedFromText } from '../../../engine/seed';
import { skullTales } from '../game';
import { fieldOf } from '../rules/field';

interface BotMatch {
  scenario: number;
  seats: number;
  seed: number;
  version?: number;
  /** The share of decisions that are made at random, to reach positions that a bot would avoid. */
  whim?: number;
}

/** Each step of a match between Normal bots, from the first one on the map. */
export function* stepsOfBotMatch({ scenario, seats, seed, version = skullTales.rulesVersion, whim = 0 }: BotMatch) {
  const options = skullTales.versions[version - 1].options.parse({ scenario });
  const rules = skullTales.rules(version, options);
  const [bots, random] = [skullTales.bots(rules, options), fastRandom(seed)];
  let match = startMatch(rules, seats, seedFromText(`${scenario} ${seats} ${seed}`));
  while (!match.result) {
    const seat = match.prompts.findIndex(Boolean);
    const question = { view: viewOf(rules, match.state, seat), actions: match.prompts[seat]!.actions };
    const action = chance(whim, random) ? pick(question.actions, random) : bots.normal(question, random);
    const verdict = decide(match, seat, action);
    if (!verdict.ok) throw new Error(verdict.code);
    match = verdict.match;
    const before = question.view.shared;
    if (before.scenario !== null) yield { field: fieldOf(options.pack, before), seat, action, match, rules };
  }
}
