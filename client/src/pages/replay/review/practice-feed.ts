import { batch, computed, signal, type ReadonlySignal } from '@preact/signals';
import type { Advice, BotLevel, Question } from '@three-skulls/shared/engine/bots';
import { seenBy, viewOf, type Seat } from '@three-skulls/shared/engine/game';
import { itemAt } from '@three-skulls/shared/engine/lists';
import { decide, resumeMatch, type Match, type OpenPrompt } from '@three-skulls/shared/engine/match';
import type { Seed } from '@three-skulls/shared/engine/seed';
import type { Replay } from '@three-skulls/shared/engine/verification';
import type { GameScreen, MatchFeed, Moment } from '../../../kit/contract';
import { createLiveLog, type LogLine } from '../../../kit/playback/log';
import { createPlayback } from '../../../kit/playback/playback';
import { playersAt } from '../../records/timeline';

/** A bot's pause, in seconds, once the move before it has been watched. */
const BOT_PAUSE = 0.35;

/** A match that goes on from a step of a replay, wholly in this browser. */
export interface PracticeFeed extends MatchFeed {
  readonly log: ReadonlySignal<readonly LogLine[]>;
  /** A bot could not choose. */
  readonly failed: ReadonlySignal<boolean>;
  takeHint(): Promise<void>;
  stop(): void;
}

export interface PracticeSettings {
  readonly replay: Replay;
  readonly step: number;
  readonly seat: Seat;
  /** For all dice and deals from here on, so that having watched the match is no help with them. */
  readonly seed: Seed;
  readonly screen: Pick<GameScreen, 'describe'>;
  readonly choose: (level: BotLevel, question: Question) => Promise<unknown>;
  readonly hint: (question: Question) => Promise<Advice>;
  readonly wait: (seconds: number) => Promise<void>;
}

export function createPracticeFeed(settings: PracticeSettings): PracticeFeed {
  const { replay, step, seat, seed, screen, choose, hint, wait } = settings;
  const { record, rules, options } = replay;
  const resumed = resumeMatch(rules, record.players.length, record.seed, record.decisions.slice(0, step));
  const match = signal<Match>({ ...resumed, seed, events: [] });
  const playback = createPlayback(momentOf(match.peek(), seat));
  const shownStep = computed(() => playback.shown.value.step);
  const log = createLiveLog(screen, shownStep);
  const answer = signal<{ readonly to: OpenPrompt; readonly action: unknown; readonly step: number } | null>(null);
  const hinted = signal<{ readonly to: OpenPrompt; readonly advice: Advice } | null>(null);
  const failed = signal(false);
  let [isStopped, areBotsPlaying] = [false, false];

  const levelOf = (of: Seat): BotLevel => itemAt(record.players, of).bot ?? 'normal';
  const players = computed(() =>
    playersAt(replay, step).map((player, of) => ({
      ...player,
      standIn: false,
      bot: of === seat ? null : levelOf(of),
    })),
  );
  const names = (): string[] => players.value.map(({ name }) => name);

  /** With no clock to run out, a window in which nothing but a pass is possible is passed without asking. */
  const isIdle = ({ state, prompts }: Match): boolean =>
    prompts[seat]?.actions.length === 1 && rules.interrupt(state, seat) !== null;
  const open = computed(() => {
    const asked = match.value.prompts[seat] ?? null;
    const isShown = asked !== null && shownStep.value >= asked.openedAt;
    return isShown && asked !== answer.value?.to && !isIdle(match.value) ? asked : null;
  });

  function take(decider: Seat, action: unknown): void {
    const verdict = decide(match.peek(), decider, action);
    if (!verdict.ok) throw new RangeError(`Seat ${decider}'s answer was refused as ${verdict.code}.`);
    const moment = momentOf(verdict.match, seat);
    const context = { rulesVersion: record.rulesVersion, options, seat, names, view: moment.view };
    batch(() => {
      match.value = verdict.match;
      log.catchUp([{ step: moment.step, events: moment.events, answeredFor: null }], context);
    });
    playback.push(moment);
  }

  async function playBots(): Promise<void> {
    areBotsPlaying = true;
    for (let decider = nextBot(); decider >= 0; decider = nextBot()) {
      const before = match.peek();
      const [action] = await Promise.all([
        choose(levelOf(decider), questionOf(before, decider)),
        wait(rules.secondsToWatch(before.events, before.state) + BOT_PAUSE),
        playback.idle(),
      ]);
      if (!isStopped && match.peek().prompts[decider] === before.prompts[decider]) take(decider, action);
    }
    areBotsPlaying = false;
  }

  function nextBot(): Seat {
    const now = match.peek();
    return isStopped ? -1 : now.prompts.findIndex((asked, of) => asked !== null && (of !== seat || isIdle(now)));
  }

  function wakeBots(): void {
    if (!areBotsPlaying) playBots().catch(() => (failed.value = true));
  }

  wakeBots();
  return {
    rulesVersion: record.rulesVersion,
    options,
    seat,
    players: computed(() =>
      players.value.map((player, of) => ({ ...player, asked: match.value.prompts[of] !== null })),
    ),
    shown: playback.shown,
    animating: playback.animating,
    prompt: computed(() => open.value && { id: String(open.value.openedAt), actions: open.value.actions }),
    sent: computed(() => (answer.value && shownStep.value <= answer.value.step ? answer.value.action : null)),
    advice: computed(() => (hinted.value?.to === open.value ? hinted.value.advice : null)),
    badges: signal([]),
    log: log.lines,
    failed,
    act(action) {
      const to = open.peek();
      if (to === null) return;
      answer.value = { to, action, step: match.peek().step };
      // A screen may answer from inside an effect, which must end before the match moves under it.
      queueMicrotask(() => {
        take(seat, action);
        wakeBots();
      });
    },
    async takeHint() {
      const to = open.peek();
      if (to !== null) hinted.value = { to, advice: await hint(questionOf(match.peek(), seat)) };
    },
    skip: () => playback.skip(),
    attach: (scene) => playback.attach(scene),
    stop: () => void (isStopped = true),
  };
}

function questionOf({ rules, state, prompts }: Match, seat: Seat): Question {
  return { view: viewOf(rules, state, seat), actions: prompts[seat]?.actions ?? [] };
}

function momentOf({ rules, step, state, events, result }: Match, seat: Seat): Moment {
  return { step, view: viewOf(rules, state, seat), events: seenBy(rules, events, seat), result, openHands: null };
}
