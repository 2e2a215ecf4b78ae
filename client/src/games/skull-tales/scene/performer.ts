import { batch, effect, untracked, type Signal } from '@preact/signals';
import type { Square } from '@three-skulls/shared/games/skull-tales/board/types';
import type { SeenEvent } from '@three-skulls/shared/games/skull-tales/events';
import { areaOf, fieldOf, figureOf, type Field } from '@three-skulls/shared/games/skull-tales/rules/field';
import { pathTo } from '@three-skulls/shared/games/skull-tales/rules/movement';
import type { Battle } from '@three-skulls/shared/games/skull-tales/state';
import type { SkullTalesTypes } from '@three-skulls/shared/games/skull-tales/types';
import { textContextOf, type Moment } from '../../../kit';
import type { Stage } from '../../../kit/stage';
import type { Fight } from '../fight';
import { describe } from '../text/describe';
import { actOut } from './acting';
import type { Camera } from './camera';
import { createMotions } from './motions';
import { actorOf, afterEvent } from './staging';
import type { Stride } from './tokens';
import { coveredByTray, trayOf, type Tray } from './tray';

const SENTENCES_KEPT = 8;
const DICE_LINGER_MILLISECONDS = 1500;
/** These start something new, so the last roll's dice are cleared away. */
const FRESH_STARTS = new Set<SeenEvent['type']>(['round-began', 'enemies-began', 'targeted']);

export interface Props {
  readonly stage: Stage;
  readonly camera: Camera;
  readonly stride: Signal<Stride | null>;
  readonly tray: Signal<Tray | null>;
}

/** Acts out the match on the map. Returns a function that stops. */
export function perform(fight: Fight, { stage, camera, stride, tray }: Props): () => void {
  const { feed, staged, story } = fight;
  let lastPerformed: Moment<SkullTalesTypes> | null = null;
  /** The player's own Move, which sets off before the server has answered. */
  let headStart: { readonly to: Square; readonly arrival: Promise<void>; readonly stop: AbortController } | null = null;

  function tell(event: SeenEvent): void {
    const sentence = describe(event, textContextOf(feed));
    if (sentence !== null) story.value = [...story.peek(), sentence].slice(-SENTENCES_KEPT);
  }

  async function actOutEvent(event: SeenEvent, final: Battle, skip: AbortSignal): Promise<void> {
    const field = staged.peek();
    const next = { ...field, battle: afterEvent(field.battle, event, final) };
    const takeEffect = (): void => {
      if (!skip.aborted) staged.value = next;
    };
    if (FRESH_STARTS.has(event.type)) tray.value = null;
    if (event.type === 'moved' && headStart !== null && event.path.at(-1) === headStart.to) await headStart.arrival;
    else {
      const motions = createMotions(stage, field.board, stride, skip);
      await actOut({ stage, camera, motions, tray, skip, field, takeEffect }, event);
    }
    if (!skip.aborted) batch(() => (takeEffect(), halt()));
  }

  function halt(): void {
    headStart?.stop.abort();
    headStart = null;
    stride.value = null;
  }

  function setOff(): void {
    const action = feed.sent.value;
    untracked(() => {
      if (action?.type !== 'move') return headStart === null ? undefined : halt();
      const field = staged.value;
      const path = pathTo(field, figureOf(field, action.figure), action.to, 'move');
      if (path === null || headStart !== null) return;
      const stop = new AbortController();
      const arrival = createMotions(stage, field.board, stride, stop.signal).walk(action.figure, path);
      headStart = { to: action.to, arrival, stop };
      void camera.show(path);
    });
  }

  function leaveDice(field: Field): void {
    const { phase } = field.battle;
    const left = tray.peek();
    if (phase.kind === 'boost') tray.value = trayOf(field, phase.roll);
    else if (left?.verdict === null) tray.value = null;
    else if (left !== null && phase.kind !== 'rescue') {
      void stage.wait(DICE_LINGER_MILLISECONDS).then(() => tray.peek() === left && (tray.value = null));
    }
  }

  const detach = feed.attach({
    async animate(_before, after, skip) {
      if (after.view.shared.scenario === null) return;
      lastPerformed = after;
      for (const event of after.events) {
        // A sentence about dice would give them away while they tumble.
        const isRoll = event.type === 'rolled' || event.type === 'rise-rolled';
        if (!isRoll) tell(event);
        if (!skip.aborted) await actOutEvent(event, after.view.shared, skip);
        if (isRoll) tell(event);
      }
    },
    show(moment) {
      if (moment.view.shared.scenario === null) return;
      const field = fieldOf(feed.options.pack, moment.view.shared);
      if (moment !== lastPerformed) [story.value, tray.value] = [[], null];
      staged.value = field;
      halt();
      leaveDice(field);
      frame(field, camera, tray.peek() === null ? 0 : coveredByTray(stage.size.peek()));
    },
  });
  const stopSettingOff = effect(setOff);
  return () => {
    stopSettingOff();
    detach();
  };
}

/** Points the camera at whatever the match is waiting on. */
function frame(field: Field, camera: Camera, covered: number): void {
  const { phase } = field.battle;
  const squaresOf = (...ids: (number | null)[]): Square[] =>
    ids.flatMap((id) => (id === null ? [] : [figureOf(field, id).square]));
  if (phase.kind === 'area' || phase.kind === 'over') void camera.showAll();
  else if (phase.kind === 'place') void camera.follow(areaOf(field, phase.seat), { spare: 2 });
  else if (phase.kind === 'boost') void camera.follow(squaresOf(phase.roll.figure, phase.roll.target), { covered });
  else if (phase.kind === 'rescue') void camera.follow(squaresOf(phase.blow.target, phase.blow.by), { covered });
  else void camera.follow(squaresOf(actorOf(field.battle)?.id ?? null), { spare: 3 });
}
