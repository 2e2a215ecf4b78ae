import { viewOf, type Rules } from '@three-skulls/shared/engine/game';
import type { Bots } from '@three-skulls/shared/engine/bots';
import { itemAt } from '@three-skulls/shared/engine/lists';
import { decide, startMatch } from '@three-skulls/shared/engine/match';
import { fastRandom, pick } from '@three-skulls/shared/engine/random';
import { seedFromText } from '@three-skulls/shared/engine/seed';
import type { Action } from '@three-skulls/shared/games/skull-tales/actions';
import type { Event } from '@three-skulls/shared/games/skull-tales/events';
import { skullTales } from '@three-skulls/shared/games/skull-tales/game';
import type { Pack } from '@three-skulls/shared/games/skull-tales/pack/types';
import { fieldOf } from '@three-skulls/shared/games/skull-tales/rules/field';
import { standings } from '@three-skulls/shared/games/skull-tales/rules/standings';
import type { Battle, ScenarioNumber } from '@three-skulls/shared/games/skull-tales/state';
import type { SkullTalesTypes } from '@three-skulls/shared/games/skull-tales/types';

export interface Setting {
  readonly pack: Pack;
  readonly scenario: ScenarioNumber;
  readonly seats: number;
  /** Picks are made by lot, so that every Pirate is tried as often, and with any company. */
  readonly blindDraft: boolean;
}

/** What one match between Normal bots has to say about balance. */
export interface Trial {
  readonly scenario: ScenarioNumber;
  readonly battle: Battle;
  readonly winner: number;
  /** As `simulate` names it. */
  readonly ending: string | undefined;
  readonly tiedOnTokens: boolean;
  readonly rivalsFought: boolean;
  readonly actions: readonly Action['type'][];
}

export function runTrials(setting: Setting, seeds: readonly string[]): Trial[] {
  const options = { pack: setting.pack, scenario: setting.scenario };
  const rules = skullTales.rules(skullTales.rulesVersion, options);
  const bots = skullTales.bots(rules, options);
  return seeds.map((seed) => runTrial(setting, rules, bots, seed));
}

function runTrial(setting: Setting, rules: Rules<SkullTalesTypes>, bots: Bots<SkullTalesTypes>, text: string): Trial {
  const seed = seedFromText(text);
  const random = fastRandom(Number.parseInt(seedFromText(seed).slice(0, 8), 16));
  const actions: Action['type'][] = [];
  let rivalsFought = false;
  let match = startMatch(rules, setting.seats, seed);

  while (match.result === null) {
    const seat = match.prompts.findIndex((prompt) => prompt !== null);
    const question = { view: viewOf(rules, match.state, seat), actions: match.prompts[seat]?.actions ?? [] };
    const isBlind = setting.blindDraft && match.state.battle.phase.kind === 'draft';
    const verdict = decide(match, seat, isBlind ? pick(question.actions, random) : bots.normal(question, random));
    if (!verdict.ok) throw new Error(`A bot's choice was refused in match ${text}.`);
    match = verdict.match;
    actions.push(verdict.action.type);
    rivalsFought ||= match.events.some((event) => isBetweenRivals(match.state.battle, event));
  }

  const { battle } = match.state;
  const tokens = standings(fieldOf(setting.pack, battle)).map(({ goals }) => goals);
  const tiedOnTokens = tokens.filter((held) => held === Math.max(...tokens)).length > 1;
  const winner = itemAt(match.result.winners, 0);
  const ending = rules.endings?.nameOf(match.state);
  return { scenario: setting.scenario, battle, winner, ending, tiedOnTokens, rivalsFought, actions };
}

function isBetweenRivals({ figures }: Battle, event: Event): boolean {
  if (event.type !== 'rolled' || event.roll.target === null) return false;
  return [event.roll.figure, event.roll.target].every((id) => itemAt(figures, id).seat !== null);
}
