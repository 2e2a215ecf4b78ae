import type { Game } from '../game';
import { decide, startMatch, type Decision } from '../match';
import { fastRandom } from '../random';
import type { RecordedMatch } from '../record';
import { seedFromText } from '../seed';
import { questionFor } from './playthrough';

/** A whole match played by Normal bots under people's names. */
export function recordedMatch(game: Game, names: readonly string[], chosen: object = {}): RecordedMatch {
  const options = game.options.parse(chosen);
  const rules = game.rules(game.rulesVersion, options);
  const bots = game.bots(rules, options);
  const [seed, random] = [seedFromText(names.join()), fastRandom(1)];
  const decisions: Decision[] = [];
  let match = startMatch(rules, names.length, seed);
  while (match.result === null) {
    const seat = match.prompts.findIndex(Boolean);
    const verdict = decide(match, seat, bots.normal(questionFor(rules, match.state, seat), random));
    if (!verdict.ok) throw new Error(`Step ${match.step} was refused as ${verdict.code}.`);
    decisions.push({ seat, action: verdict.action, by: 'player' });
    match = verdict.match;
  }
  return {
    game: game.id,
    rulesVersion: game.rulesVersion,
    options,
    seed,
    players: names.map((name) => ({ name, bot: null })),
    startedAt: '2026-12-25T19:00:00.000Z',
    endedAt: '2026-12-25T19:20:00.000Z',
    decisions,
    result: match.result,
  };
}
