import type { Question } from '../../../engine/bots';
import { viewOf } from '../../../engine/game';
import { decide, startMatch } from '../../../engine/match';
import { fastRandom, pick, type Random } from '../../../engine/random';
import { seedFromText } from '../../../engine/seed';
import { skullKing } from '../game';
import type { Action, SkullKingTypes } from '../types';
import type { Options } from '../variant';

type Chooser = (question: Question<SkullKingTypes>, random: Random) => Action;

/** Plays a seeded match, by default at random, and gives every question asked with the state behind it. */
export function playMatch(
  options: Partial<Options>,
  seats: number,
  seed: number,
  choose: Chooser = ({ actions }, random) => pick(actions, random),
) {
  const rules = skullKing.rules(skullKing.rulesVersion, skullKing.options.parse(options));
  const random = fastRandom(seed);
  const turns = [];
  let match = startMatch(rules, seats, seedFromText(`match ${seed}`));
  while (match.result === null) {
    const seat = match.prompts.findIndex(Boolean);
    const question = { view: viewOf(rules, match.state, seat), actions: rules.actions(match.state, seat) };
    turns.push({ seat, question, state: match.state });
    const verdict = decide(match, seat, choose(question, random));
    if (!verdict.ok) throw new Error(`Step ${match.step} was refused: ${verdict.code}.`);
    match = verdict.match;
  }
  return { rules, turns, table: match.state.table, result: match.result };
}
