import type { Action } from '@three-skulls/shared/games/skullywugs/types';
import type { Command } from '../../../kit/components';
import { labelMove } from './move-words';
import type { Controller } from './controller';
import type { ScreenState } from './status';
import { t } from '../words';

/** The move that is planned, or else those that need no card picked up; then a way to call the choice off. */
export function commandsOf(
  { context, actions, selection, candidates }: ScreenState,
  { feed, act, putBack }: Controller,
): Command[] {
  const advised = JSON.stringify(feed.advice.value?.action);
  const defence = actions.filter(({ type }) => type === 'defend');
  const standing = [...defence, ...actions.filter(({ type }) => type === 'swap' || type === 'pass')];
  const moves = candidates.move === null || defence.length > 0 ? standing : [candidates.move];

  const commandFor = (move: Action): Command => ({
    ...labelMove(move, context),
    key: move.type,
    primary: move === candidates.move || move.type === 'defend' || actions.length === 1,
    advised: JSON.stringify(move) === advised,
    onPress: () => act(move),
  });
  const commands = moves.map(commandFor);
  const canPutBack = selection?.spot.kind === 'card' && commands.length < 2;
  return canPutBack
    ? [...commands, { key: 'put-back', label: t('table.command.putBack'), onPress: putBack }]
    : commands;
}
