import { batch, computed, effect, signal, type ReadonlySignal } from '@preact/signals';
import type { View } from '@three-skulls/shared/engine/game';
import { sameJson } from '@three-skulls/shared/engine/json';
import type { TableInfo } from '@three-skulls/shared/protocol/table';
import type { TableConnection } from '../../connection/table-connection';
import { language } from '../../ui/text/catalogue';
import { HOUR_SECONDS } from '../../ui/text/duration';
import type { GameScreen, MatchFeed, Moment, Player } from '../contract';
import { createLiveLog, type LiveContext, type LogLine } from './log';
import { createPlayback } from './playback';
import { createPrompts } from './prompts';
import { shownName } from '../../ui/text/names';
import { t } from '../words';

/** How long a prompt may wait for animations before older ones are dropped and, if its clock runs, all are skipped. */
const HURRY_AFTER_MS = 2500;
const SKIP_AFTER_MS = 5000;
/** With no clock running, a backlog of up to this many steps is animated in full. */
const STEPS_WORTH_WATCHING = 3;

/** The match at a table, for one viewer. */
export interface LiveFeed extends MatchFeed {
  readonly log: ReadonlySignal<readonly LogLine[]>;
  /** Fetches moves from before this page was loaded into the log. If that fails, the next call tries again. */
  readonly recallLog: () => void;
  takeHint(): Promise<void>;
  dispose(): void;
}

export interface FeedOptions {
  readonly screen: Pick<GameScreen, 'describe'>;
  /** True while the page is hidden, when steps are shown without animation. */
  readonly hidden: ReadonlySignal<boolean>;
  readonly onRefusal: (refusal: unknown) => void;
}

/** Follows the connection's present match from its present seat. `null` in the lobby. */
export function createLiveFeed(connection: TableConnection, feedOptions: FeedOptions): LiveFeed | null {
  const { seat, view: firstView } = connection;
  const { match } = connection.table;
  if (!match || !firstView) return null;

  const { id, rulesVersion, options } = match;
  const playback = createPlayback(momentOf(connection, firstView));
  const shownStep = computed(() => playback.shown.value.step);
  const players = signal(playersAt(connection.table));
  const prompts = createPrompts(connection, shownStep);
  const log = createLiveLog(feedOptions.screen, shownStep);
  let newestStep = connection.step;
  let isRecalled = connection.recent[0]?.step === 0;

  function context(view: View): LiveContext {
    const { table } = connection;
    const names = (): string[] => playersAt(table).map(({ name }) => name);
    return { rulesVersion, options, seat, view, names, atSlowTable: table.settings.pace === 'slow' };
  }

  function isCurrent(): boolean {
    return connection.table.match?.id === id && connection.seat === seat;
  }

  function sync(): void {
    const { view, table, step, recent } = connection;
    if (!view || !isCurrent()) return;
    batch(() => {
      const seated = playersAt(table);
      if (!sameJson(seated, players.peek())) players.value = seated;
      log.catchUp(recent, context(view));
      prompts.sync();
    });
    if (step === newestStep) return;
    newestStep = step;
    if (feedOptions.hidden.peek() || recent.at(-1)?.step !== step) playback.jump(momentOf(connection, view));
    else playback.push(momentOf(connection, view));
  }

  function recallLog(): void {
    if (isRecalled) return;
    isRecalled = true;
    connection.recap(0).then(
      (steps) => isCurrent() && log.prepend(steps, context(playback.shown.peek().view)),
      () => (isRecalled = false),
    );
  }

  /** Cuts animations short while a prompt waits behind them. Returns a function that stops doing so. */
  function hurryToPrompt(): () => void {
    let waitedMs = 0;
    const timer = setInterval(() => {
      waitedMs += HURRY_AFTER_MS;
      const countdown = seat === null ? null : players.peek()[seat]?.countdown;
      // A clock with hours left can spare the time.
      const isClockRunning =
        countdown && countdown.endsAt - Date.now() < Math.min(countdown.seconds, HOUR_SECONDS) * 1000;
      if (isClockRunning && waitedMs >= SKIP_AFTER_MS) playback.skip();
      else if (isClockRunning || newestStep - shownStep.peek() > STEPS_WORTH_WATCHING) playback.hurry();
    }, HURRY_AFTER_MS);
    return () => clearInterval(timer);
  }

  sync();
  const stops = [
    connection.on('change', sync),
    language.subscribe(sync),
    connection.on('hint', (taker) => log.noteHint(taker, connection.step, context(playback.shown.peek().view))),
    feedOptions.hidden.subscribe((hidden) => hidden && playback.skip()),
    effect(() => (prompts.heldBack.value ? hurryToPrompt() : undefined)),
  ];

  return {
    rulesVersion,
    options,
    seat,
    players,
    shown: playback.shown,
    animating: playback.animating,
    prompt: prompts.prompt,
    sent: prompts.sent,
    advice: prompts.advice,
    badges: signal([]),
    log: log.lines,
    recallLog,
    act: (action) => void prompts.answer(action).catch(feedOptions.onRefusal),
    takeHint: () => prompts.takeHint(),
    skip: () => playback.skip(),
    attach: (attached) => playback.attach(attached),
    dispose: () => stops.forEach((stop) => stop()),
  };
}

function momentOf({ step, recent, result }: TableConnection, view: View): Moment {
  const last = recent.at(-1);
  return { step, view, events: last?.step === step ? last.events : [], result, openHands: null };
}

/** Who holds each seat of the table's match. */
export function playersAt({ seats, people, settings }: TableInfo): Player[] {
  const atSlowTable = settings.pace === 'slow';
  return seats.map(({ personId, ...seat }) => {
    const person = people.find(({ id }) => id === personId);
    if (!person) return { ...seat, name: t('playback.nobody'), look: 0, bot: null, connected: false };
    const { look, bot, connected } = person;
    return { ...seat, name: shownName(person), look, bot, connected, atSlowTable };
  });
}
