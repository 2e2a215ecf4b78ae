import { viewOf } from '@three-skulls/shared/engine/game';
import { isObject } from '@three-skulls/shared/engine/json';
import { decide, startMatch, undoOf } from '@three-skulls/shared/engine/match';
import { chance, fastRandom, pick } from '@three-skulls/shared/engine/random';
import { seedFromText } from '@three-skulls/shared/engine/seed';
import { findGame } from '@three-skulls/shared/games/registry';
import { fingerprint } from './fingerprint';
import { newVariants, type Variant } from './variants';

/** Each variant is played this many more times, and a match is kept if something new happened in it. */
const EXTRA_TRIES = 10;
/** Fields of an event that tell one rule from another, rather than one card or square from another. */
const KIND_FIELDS = ['type', 'ending', 'ability', 'gait', 'cause', 'among', 'by', 'kind', 'outcome'];

/**
 * Whole matches. Each of `decisions` is `seat:index`, the index being into that seat's prompt or -1 for an undo, and
 * `steps` has a fingerprint for the set-up and for each decision.
 * `options` is an index into the options as they are stored.
 */
export function freezeMatches() {
  const variants = newVariants();
  const options = variants.map((variant) => findGame(variant.game)!.options.parse(variant.options));
  const seen = new Set<string>();
  const matches = [];
  for (let attempt = 0; attempt <= EXTRA_TRIES; attempt++) {
    for (const [index, variant] of variants.entries()) {
      for (const seats of attempt === 0 ? variant.seats : [variant.seats[attempt % variant.seats.length]]) {
        const { happened, ...match } = play(variant, options[index], seats, attempt);
        if (attempt === 0 || happened.some((what) => !seen.has(what))) matches.push({ ...match, options: index });
        happened.forEach((what) => seen.add(what));
      }
    }
  }
  return { options, matches };
}

function play(variant: Variant, options: unknown, seats: number, attempt: number) {
  const game = findGame(variant.game)!;
  const rules = game.rules(game.rulesVersion, options);
  const bots = game.bots(rules, options);
  const name = `${game.id}, ${variant.name}, ${seats} seats, deal ${attempt}`;
  const random = fastRandom(attempt * 10 + seats);
  let match = startMatch(rules, seats, seedFromText(name));
  const [decisions, steps, happened] = [[], [fingerprint(match)], []] as string[][];

  while (!match.result) {
    const asked = match.prompts.flatMap((prompt, seat) => (prompt ? [seat] : []));
    const seat = pick(asked, random);
    const { actions } = match.prompts[seat]!;
    // Bots alone never try the odder moves, and chance alone seldom reaches a goal.
    const answer = chance(attempt % 2 ? 0.02 : 0.25, random)
      ? pick(actions, random)
      : bots.normal({ view: viewOf(rules, match.state, seat), actions }, random);
    // Some goals are reached only when nobody stands in the way.
    const idle =
      attempt % 4 === 3 && seat > 0 && actions.find((action) => ['end-turn', 'pass'].includes(kindOf(action)[0]));
    const undo = chance(0.05, random) && undoOf(match, seat);
    const verdict = decide(match, seat, undo || idle || answer);
    if (!verdict.ok) throw new Error(`${name}: ${verdict.code}`);
    match = verdict.match;
    decisions.push(`${seat}:${actions.indexOf(verdict.action)}`);
    steps.push(fingerprint(match));
    happened.push(...[verdict.action, ...match.events].map((told) => `${game.id} ${kindOf(told)}`));
  }
  const { seed, result } = match;
  const played = { decisions: decisions.join(' '), steps: steps.join(' '), result };
  return { name, game: game.id, rulesVersion: game.rulesVersion, seats, seed, ...played, happened };
}

function kindOf(told: unknown) {
  return KIND_FIELDS.map((field) => isObject(told) && told[field]).filter((value) => typeof value === 'string');
}
