import { batch, effect, untracked, type Signal } from '@preact/signals';
import type { Square } from '@three-skulls/shared/games/skull-tales/board/types';
import type { SeenEvent } from '@three-skulls/shared/games/skull-tales/events';
import { areaOf, fieldOf, figureOf, type Field } from '@three-skulls/shared/games/skull-tales/rules/field';
import { pathTo } from '@three-skulls/shared/games/skull-tales/rules/movement';
import { isAloof, isUneventful, speedOf } from '@three-skulls/shared/games/skull-tales/rules/pace';
import type { SkullTalesTypes } from '@three-skulls/shared/games/skull-tales/types';
import { textContextOf, type Moment } from '../../../kit';
import type { Stage } from '../../../kit/stage';
import type { Fight } from '../fight';
import { describe } from '../text/describe';
import { animateEvent } from './animate-event';
import type { Camera } from './camera';
import { createMotions } from './motions';
import { actorOf, afterEvent } from './staging';
import type { MovingToken } from './tokens';
import { coveredByTray, trayOf, type Tray } from './tray';

const SENTENCES_KEPT = 8;
const DICE_LINGER_MILLISECONDS = 1500;
/** These events start something new, so the last roll's dice are cleared away. */
const CLEARS_DICE = new Set<SeenEvent['type']>(['round-began', 'enemies-began', 'targeted']);

export interface SceneParts {
  readonly stage: Stage;
  readonly camera: Camera;
  readonly moving: Signal<MovingToken | null>;
  readonly tray: Signal<Tray | null>;
}

/** Animates the match on the map. Returns a function that stops. */
export function attachAnimations(fight: Fight, { stage, camera, moving, tray }: SceneParts): () => void {
  const { feed, staged, story } = fight;
  let lastAnimated: Moment<SkullTalesTypes> | null = null;
  /** The player's own Move, which starts before the server has answered. */
  let earlyWalk: { readonly to: Square; readonly arrival: Promise<void>; readonly stop: AbortController } | null = null;

  function addSentence(event: SeenEvent): void {
    const sentence = describe(event, textContextOf(feed));
    if (sentence !== null) story.value = [...story.peek(), sentence].slice(-SENTENCES_KEPT);
  }

  async function playEvent(event: SeenEvent, final: Field, skip: AbortSignal): Promise<void> {
    const field = staged.peek();
    const next = { ...field, battle: afterEvent(field.battle, event, final.battle) };
    const applyChanges = (): void => {
      if (!skip.aborted) staged.value = next;
    };
    if (CLEARS_DICE.has(event.type)) tray.value = null;
    if (event.type === 'moved' && earlyWalk !== null && event.path.at(-1) === earlyWalk.to) await earlyWalk.arrival;
    else {
      const paced = spedUp(stage, speedOf(event, final));
      const motions = createMotions(paced, field.board, moving, skip);
      const isOwn = 'figure' in event && figureOf(final, event.figure).seat === feed.seat && feed.seat !== null;
      const view = isUneventful(event, final) && !isOwn ? fromAfar(camera, field) : camera;
      await animateEvent({ stage: paced, camera: view, motions, tray, skip, field, applyChanges }, event);
    }
    if (!skip.aborted) batch(() => (applyChanges(), stopWalking()));
  }

  function stopWalking(): void {
    earlyWalk?.stop.abort();
    earlyWalk = null;
    moving.value = null;
  }

  function startOwnMove(): void {
    const action = feed.sent.value;
    untracked(() => {
      if (action?.type !== 'move') return earlyWalk === null ? undefined : stopWalking();
      const field = staged.value;
      const path = pathTo(field, figureOf(field, action.figure), action.to, 'move');
      if (path === null || earlyWalk !== null) return;
      const stop = new AbortController();
      const arrival = createMotions(stage, field.board, moving, stop.signal).walk(action.figure, path);
      earlyWalk = { to: action.to, arrival, stop };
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
      lastAnimated = after;
      const final = fieldOf(feed.options.pack, after.view.shared);
      for (const event of after.events) {
        // A sentence about dice would give them away while they tumble.
        const isRoll = event.type === 'rolled' || event.type === 'rise-rolled';
        if (!isRoll) addSentence(event);
        if (!skip.aborted) await playEvent(event, final, skip);
        if (isRoll) addSentence(event);
      }
    },
    show(moment) {
      if (moment.view.shared.scenario === null) return;
      const field = fieldOf(feed.options.pack, moment.view.shared);
      if (moment !== lastAnimated) [story.value, tray.value] = [[], null];
      staged.value = field;
      stopWalking();
      leaveDice(field);
      const actor = actorOf(field.battle);
      const isFarOff = field.battle.phase.kind === 'turn' && actor && actor.seat !== feed.seat && isAloof(field, actor);
      frame(
        field,
        isFarOff ? fromAfar(camera, field) : camera,
        tray.peek() === null ? 0 : coveredByTray(stage.size.peek()),
      );
    },
  });
  const stopOwnMoves = effect(startOwnMove);
  return () => {
    stopOwnMoves();
    detach();
  };
}

function spedUp(stage: Stage, speed: number): Stage {
  return {
    ...stage,
    animate: (milliseconds, ...rest) => stage.animate(milliseconds / speed, ...rest),
    wait: (milliseconds, signal) => stage.wait(milliseconds / speed, signal),
  };
}

/** A camera that shows the whole map whatever it is asked to follow, so that quick moves do not throw it about. */
function fromAfar(camera: Camera, { board }: Field): Camera {
  return { ...camera, follow: (_squares, framing) => camera.follow([0, board.terrain.length - 1], framing) };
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
