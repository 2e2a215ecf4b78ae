import { suitOf, TRUMP } from '@three-skulls/shared/games/skull-king/cards';
import { openTrick, readTrick } from '@three-skulls/shared/games/skull-king/table';
import type { Action, Own, SkullKingTypes, Table } from '@three-skulls/shared/games/skull-king/types';
import type { Lesson, Prompt, TextContext } from '../../../kit';
import { suitName } from '../phrases';
import type english from './en.json';
import { t } from '../words';

type Topic = keyof typeof english.lesson;

export function teach(prompt: Prompt<Action> | null, { view }: TextContext<SkullKingTypes>): readonly Lesson[] {
  const { shared: table, own } = view;
  if (!prompt || !own) return [];
  const trick = openTrick(table);
  const led = trick && readTrick(table, trick).ledSuit;
  const now = table.phase.name === 'bidding' ? aboutBidding(table) : aboutPlaying(table, own);
  return [...now, ...aboutHand(own)].map((id) => ({
    id,
    text: t(`text.lesson.${id}`, { suit: led ? suitName(led) : '' }),
  }));
}

function aboutBidding({ round }: Table): Topic[] {
  return round === 1 ? ['bid', 'score'] : ['bid', 'score', 'zero'];
}

function aboutPlaying(table: Table, own: Own): Topic[] {
  const trick = openTrick(table);
  if (!trick) return [];
  const { plays, ledSuit } = readTrick(table, trick);
  const mustFollow = ledSuit !== null && own.hand.some((card) => suitOf(card) === ledSuit);
  const duty = mustFollow ? 'follow' : 'free';
  const hasEnough = table.bids?.[own.seat] === table.won[own.seat];
  return [plays.length === 0 ? 'lead' : duty, ...(hasEnough ? (['enough'] as const) : [])];
}

function aboutHand({ hand }: Own): Topic[] {
  const held: [Topic, boolean][] = [
    ['king', hand.includes('skull-king')],
    ['pirate', hand.includes('pirate')],
    ['tigress', hand.includes('tigress')],
    ['mermaid', hand.includes('mermaid')],
    ['escape', hand.includes('escape')],
    ['trump', hand.some((card) => suitOf(card) === TRUMP)],
  ];
  return held.filter(([, applies]) => applies).map(([topic]) => topic);
}
