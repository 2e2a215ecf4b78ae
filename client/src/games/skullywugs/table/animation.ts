import type { Seat } from '@three-skulls/shared/engine/game';
import { itemAt } from '@three-skulls/shared/engine/lists';
import type { Card } from '@three-skulls/shared/games/skullywugs/cards';
import { secondsToWatch } from '@three-skulls/shared/games/skullywugs/pace';
import type { SeenEvent, Skullywugs } from '@three-skulls/shared/games/skullywugs/types';
import { BRASS, playSound, type MatchFeed, type Moment } from '../../../kit';
import type { AnimationContext } from '../../../kit/stage';
import { aim, defend, fire, plunder, sink } from './battle';
import type { Display } from './display';
import { absorbed, chestMoved, discarded, drawn, newToken, spent, withCrew } from './changes';
import { labelSeat, flare, playCard, type EventOf, type StepContext } from './step-context';
import type { Controller } from './controller';
import { t } from '../words';

/** A caption stays at least this long, even when nothing moves. */
const READING_MILLISECONDS = 450;
const QUICK = { milliseconds: 280 };

async function guard(scene: StepContext, { seat, ship, replaced }: EventOf<'guarded'>): Promise<void> {
  await playCard(scene, seat, ship);
  const launched = withCrew(absorbed(scene.display(), ship), seat, { ship });
  playSound('splash', scene.skip);
  await scene.move(replaced === null ? launched : discarded(launched, newToken(replaced)));
  void flare(scene, 'splash', itemAt(scene.layout().seats, seat).ship);
}

async function hunt(scene: StepContext, { seat, ship, from }: EventOf<'hunted'>): Promise<void> {
  await playCard(scene, seat, 'treasure-map');
  if (from === 'hand') await playCard(scene, seat, ship);
  else await scene.move(withCrew(scene.display(), seat, { fate: 'hunting' }));
  playSound('coins', scene.skip);
  void flare(scene, 'gold', scene.layout().treasure);
  const richer = chestMoved(spent(spent(scene.display(), 'treasure-map'), ship), 'treasure', seat);
  const home = from === 'guard' ? withCrew(richer, seat, { ship: null, fate: null }) : richer;
  await scene.move(home, { milliseconds: 600, arc: 0.2 });
}

async function missTurn(scene: StepContext, seat: Seat): Promise<void> {
  playSound('curse', scene.skip);
  await scene.move({ ...scene.display(), mover: seat });
  await labelSeat(scene, seat, t('table.cry.missesTurn'));
  await scene.move(discarded(withCrew(scene.display(), seat, { cursed: false }), newToken('black-spot')), QUICK);
}

async function celebrate(scene: StepContext, winners: readonly Seat[]): Promise<void> {
  await Promise.all(
    winners.flatMap((seat) => [
      flare(scene, 'gold', itemAt(scene.layout().seats, seat).islet),
      labelSeat(scene, seat, t('table.cry.victory'), BRASS),
    ]),
  );
}

async function animateEvent(scene: StepContext, event: SeenEvent): Promise<void> {
  switch (event.type) {
    case 'turn-began':
      return scene.move({ ...scene.display(), mover: event.seat });
    case 'turn-missed':
      return missTurn(scene, event.seat);
    case 'discards-turned':
      playSound('shuffle', scene.skip);
      return scene.move({ ...scene.display(), drawPileSize: event.count, discardCount: 0, discards: [] });
    case 'drew':
      playSound('card', scene.skip);
      return scene.move(drawn(scene.display(), event.seat, event.card), QUICK);
    case 'discarded':
      await playCard(scene, event.seat, event.card);
      return scene.move(spent(scene.display(), event.card), QUICK);
    case 'guarded':
      return guard(scene, event);
    case 'hunted':
      return hunt(scene, event);
    case 'aimed':
      return aim(scene, event);
    case 'defended':
      return defend(scene, event);
    case 'passed':
      return;
    case 'fired':
      return fire(scene, event);
    case 'sunk':
      return sink(scene, event);
    case 'plundered':
      return plunder(scene, event);
    case 'spent':
      return scene.move({ ...spent(scene.display(), event.card), aim: null, visit: null }, QUICK);
    case 'won':
      return celebrate(scene, event.winners);
  }
}

/** In a replay with open hands, the cards that a seat drew in a step are the last in its hand after it. */
function withDrawsShown({ events, openHands }: Moment<Skullywugs>): readonly SeenEvent[] {
  return events.map((event, index) => {
    if (event.type !== 'drew' || event.card !== null) return event;
    const drawsLeft = events.slice(index).filter((later) => later.type === 'drew' && later.seat === event.seat).length;
    const card: Card | undefined = openHands?.[event.seat]?.hand.at(-drawsLeft);
    return { ...event, card: card ?? null };
  });
}

/** Whether an event replaces the caption. Clean-up events do not, and a shot is captioned only once its dice land. */
function isHeadline(event: SeenEvent): boolean {
  if (event.type === 'drew') return event.reason === 'swap';
  return !['turn-began', 'spent', 'fired'].includes(event.type);
}

export async function animateStep(
  context: AnimationContext<Display>,
  after: Moment<Skullywugs>,
  controller: Controller,
): Promise<void> {
  let caption: SeenEvent | null = null;
  const scene: StepContext = {
    ...context,
    move: (display, glide) => context.move({ ...display, caption, isSettled: false }, glide),
    setCaption: (event) => (caption = event),
    layout: () => controller.layoutFor(context.stage.size.peek()),
    playedKey: controller.playedKey.peek(),
  };
  if (context.display().dice.length > 0) void context.move({ ...context.display(), dice: [] }, QUICK);
  for (const event of withDrawsShown(after)) {
    if (context.skip.aborted) return;
    if (isHeadline(event)) scene.setCaption(event);
    const reading = isHeadline(event) && event.type !== 'passed' ? READING_MILLISECONDS : 0;
    await Promise.all([animateEvent(scene, event), reading > 0 && context.stage.wait(reading, context.skip)]);
  }
}

/** Cuts a slow animation short if it leads to this player's window, or it would use up the cover on their pass. */
export async function inTimeToAnswer(
  feed: Pick<MatchFeed, 'seat' | 'skip'>,
  { view, events }: Moment<Skullywugs>,
  animation: Promise<void>,
): Promise<void> {
  const { phase } = view.shared;
  if (!('defender' in phase) || phase.defender !== feed.seat) return animation;
  const timer = setTimeout(() => feed.skip(), secondsToWatch(events) * 1000);
  await animation.finally(() => clearTimeout(timer));
}
