import type { Seat } from '../engine/game';
import { sameJson } from '../engine/json';
import type { Random } from '../engine/random';
import { games } from '../games/registry';
import type { CommandOf } from '../protocol/commands';
import { Refusal } from '../protocol/errors';
import type { StandingAnswers } from '../protocol/people';
import { questionFor, type LiveMatch } from './live-match';
import { requirePerson, withPerson } from './people';
import { requireGame } from './rulesets';
import type { StoredPerson } from './stored';
import type { Table, Update } from './table';

// At a slow table a question put out of turn keeps its short countdown, and a standing answer is given when that ends.
// Everyone has one, if only the default, and all are given at the same moment, so the timing shows nothing.

export function standingAnswersOf({ standingAnswers }: StoredPerson): StandingAnswers {
  return standingAnswers ?? { choices: {}, playForced: false };
}

export function setStandingAnswers(
  { stored }: Table,
  personId: string,
  command: CommandOf<'set-standing-answers'>,
): Update {
  const questions = games.flatMap((game) => game.standingQuestions ?? []);
  for (const [id, choice] of Object.entries(command.choices ?? {})) {
    if (questions.some((question) => question.id === id && question.choices.includes(choice))) continue;
    throw new Refusal('bad-request', `"${choice}" is not a standing answer to "${id}".`);
  }
  const before = standingAnswersOf(requirePerson(stored, personId));
  const { playForced = before.playForced } = command;
  const standingAnswers = { choices: { ...before.choices, ...command.choices }, playForced };
  return { stored: withPerson(stored, personId, { standingAnswers }) };
}

export function standingAnswer(live: LiveMatch, seat: Seat, person: StoredPerson, random: Random): unknown {
  const pass = live.interrupts[seat]?.pass;
  const asked = questionFor(live, seat);
  const offer = asked.actions.find((action) => !sameJson(action, pass));
  const question =
    offer !== undefined && requireGame(live.info.game).standingQuestions?.find((one) => one.covers(offer));
  if (!question) return pass;
  const choice = standingAnswersOf(person).choices[question.id] ?? question.choices[0];
  if (choice === 'never') return pass;
  return choice === 'always' ? offer : live.ruleset.bots.normal(asked, random);
}
