import { batch, signal } from '@preact/signals';
import type { Action } from '@three-skulls/shared/games/skull-tales/actions';
import { position, type Position } from '@three-skulls/shared/games/skull-tales/testing/position';
import type { Prompt } from '../../../kit';
import type { Fight } from '../fight';
import { questionOf } from '../panels/questions';
import { statusOf } from '../panels/status';
import { createPlanner } from '../planning/planner';

const NAMES = ['Ann', 'Bo'];

/** Ann's planner and status line over a small match. What she sends waits until the test has it `arrive`. */
export function screenAt(spec: Position) {
  const match = position(spec);
  const field = signal(match.field);
  const feed = {
    seat: 0,
    players: signal(NAMES.map((name) => ({ name }))),
    shown: signal({ view: match.question().view }),
    animating: signal(false),
    prompt: signal<Prompt<Action> | null>(null),
    sent: signal<Action | null>(null),
    badges: signal([]),
    advice: signal<{ action: Action; reason: never } | null>(null),
    act: (action: Action) => batch(() => void ([feed.prompt.value, feed.sent.value] = [null, action])),
  };
  const planner = createPlanner(feed, field);
  let step = 0;

  function showMatch() {
    batch(() => {
      field.value = match.field;
      feed.sent.value = null;
      feed.prompt.value = match.asked.seat === 0 ? { id: `step ${step++}`, actions: match.actions() } : null;
    });
  }

  showMatch();
  planner.follow();
  const question = () => planner.situation.value && questionOf(planner.situation.value, { seat: 0, names: NAMES });

  return {
    match,
    feed,
    planner,
    question,
    showMatch,
    tap: (...squares: string[]) => squares.forEach((name) => planner.tap(match.square(name))),
    plan: () => planner.selection.value.plan,
    line: () =>
      Object.values(statusOf({ feed, planner, staged: field } as unknown as Fight, question()))
        .join(' ')
        .trim(),
    /** The server takes what was sent, and rolls these dice. */
    arrive(dice?: number[]) {
      match.take({ ...feed.sent.value! }, dice);
      showMatch();
    },
  };
}
