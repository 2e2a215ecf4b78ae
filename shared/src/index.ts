/** `three-skulls/rules`: the games as pure functions, the engine that plays them, and Skull King's referee. */

export { BOT_LEVELS, chooseAction } from './engine/bots';
export type { Advice, BotLevel, Bots, Question } from './engine/bots';
export { commitmentOf } from './engine/commitment';
export { seenBy, viewOf } from './engine/game';
export type { Game, GameTypes, Result, Rules, Seat, Step, View, Viewer } from './engine/game';
export { decide, resumeMatch, startMatch } from './engine/match';
export type { Decision, Match, OpenPrompt, Verdict } from './engine/match';
export { fastRandom } from './engine/random';
export type { Random } from './engine/random';
export type { MatchRecord } from './engine/record';
export { seededRandom, seedFromText } from './engine/seed';
export type { Seed } from './engine/seed';

export { findGame, games } from './games/registry';
export { skullKing } from './games/skull-king/game';
export { skullTales } from './games/skull-tales/game';
export { skullywugs } from './games/skullywugs/game';

export type { Card, PlayedCard } from './games/skull-king/cards';
export type { EditionName } from './games/skull-king/editions';
export { judgeTrick, legalCards, lockerBonus, RefereeError, scoreRound } from './games/skull-king/referee';
export type { Judgement, RefereeCode, RoundFacts } from './games/skull-king/referee';
export type { SkullKingTypes } from './games/skull-king/types';
export type { SkullTalesTypes } from './games/skull-tales/types';
export type { Skullywugs as SkullywugsTypes } from './games/skullywugs/types';
