import { muted } from '../ui/browser/preferences';

const SHAPES = { sine: 0, triangle: 1, saw: 2, tangent: 3, noise: 4 };

/** One synthesised note. Times are in seconds; the other measures are ZzFX's own. */
interface Note {
  readonly shape: keyof typeof SHAPES;
  readonly hertz: number;
  readonly volume: number;
  readonly release: number;
  /** How long after the sound begins. */
  readonly at?: number;
  readonly attack?: number;
  readonly sustain?: number;
  readonly slide?: number;
  readonly noise?: number;
  readonly wobble?: number;
  /** Frequencies above this are cut. */
  readonly muffle?: number;
}

const flick: Note = { shape: 'noise', hertz: 900, volume: 0.35, attack: 0.012, release: 0.06, noise: 6, muffle: 2600 };
const knock: Note = { shape: 'triangle', hertz: 520, volume: 0.7, release: 0.035, noise: 1.5, slide: -20 };
const bell: Note = { shape: 'sine', hertz: 880, volume: 0.6, sustain: 0.03, release: 0.45 };
const horn: Note = { shape: 'saw', hertz: 392, volume: 0.5, attack: 0.02, sustain: 0.1, release: 0.2, muffle: 1100 };
const spray: Note = { shape: 'noise', hertz: 500, volume: 0.5, attack: 0.03, release: 0.45, noise: 9, muffle: 1300 };

/** A note played again and again, `gap` seconds apart, at each of these pitches. */
function tune(note: Note, gap: number, pitches: readonly number[]): Note[] {
  return pitches.map((hertz, index) => ({ ...note, hertz, at: index * gap }));
}

const SOUNDS = {
  card: [flick],
  shuffle: tune(flick, 0.045, [800, 950, 850, 1000, 900, 1050, 950, 1100]),
  select: [{ shape: 'sine', hertz: 660, volume: 0.25, release: 0.05 }],
  dice: [0, 0.05, 0.28, 0.33, 0.55, 0.6, 0.72, 0.8].map((at) => ({ ...knock, at, volume: 0.8 - at * 0.6 })),
  cannon: [
    { shape: 'noise', hertz: 70, volume: 1.3, sustain: 0.06, release: 0.6, noise: 1.6, muffle: 420 },
    { shape: 'sine', hertz: 95, volume: 1.1, release: 0.35, slide: -0.4 },
  ],
  splash: [spray],
  sink: [
    spray,
    ...tune({ shape: 'sine', hertz: 0, volume: 0.5, release: 0.11, slide: 2 }, 0.13, [260, 210, 230, 160, 120]),
  ],
  coins: tune({ ...bell, volume: 0.3, release: 0.16 }, 0.06, [1976, 2637, 2349, 3136]),
  ghost: [
    { shape: 'sine', hertz: 420, volume: 0.5, attack: 0.25, sustain: 0.25, release: 0.5, slide: 0.15, wobble: 6 },
  ],
  curse: tune({ ...horn, sustain: 0.16, release: 0.35, muffle: 400 }, 0.22, [147, 104]),
  sword: [flick, { shape: 'tangent', hertz: 1900, volume: 0.3, at: 0.04, release: 0.22, noise: 0.2 }],
  step: [{ ...knock, hertz: 130, volume: 0.4, slide: -3 }],
  turn: tune(bell, 0.14, [784, 1175]),
  fanfare: [...tune(horn, 0.14, [392, 523, 659]), { ...horn, hertz: 784, at: 0.42, sustain: 0.35, release: 0.5 }],
} satisfies Record<string, readonly Note[]>;

export type Sound = keyof typeof SOUNDS;

const PITCH_SPREAD = 0.02;

/** ZzFX takes its parameters by position. */
function parametersOf(note: Note): (number | undefined)[] {
  const { volume, hertz, attack, sustain, release, shape, slide, noise, wobble, muffle = 0 } = note;
  const usual = (count: number): undefined[] => new Array<undefined>(count).fill(undefined);
  const envelope = [attack, sustain, release];
  return [
    volume,
    PITCH_SPREAD,
    hertz,
    ...envelope,
    SHAPES[shape],
    1,
    slide,
    ...usual(4),
    noise,
    wobble,
    ...usual(5),
    -muffle,
  ];
}

/** The events during which every browser lets audio start. */
const GESTURES = ['click', 'touchend', 'keydown'];

/** Absent until it has loaded. */
let synthesiser: typeof import('zzfx') | undefined;

function resumeAudio(): void {
  const context = synthesiser?.ZZFX.audioContext;
  if (context === undefined || context.state === 'running') return;
  // A refusal only means waiting for the next gesture.
  if (!muted.peek() && navigator.userActivation.hasBeenActive) context.resume().catch(() => undefined);
}

/**
 * Starts audio at any tap or key, for as long as the page lives. Safari allows it only just after a gesture, which may
 * be minutes before the first sound, and suspends it again whenever the phone is locked.
 */
export async function enableSound(): Promise<void> {
  // ZzFX opens an audio context as it loads, so only a page may import it. A game goes on without it.
  synthesiser = await import('zzfx').catch(() => undefined);
  for (const type of [...GESTURES, 'visibilitychange']) addEventListener(type, resumeAudio, { capture: true });
  muted.subscribe(resumeAudio);
}

function playNote(note: Note): void {
  // A suspended context would keep every note, and play them all at once when it resumed.
  if (synthesiser?.ZZFX.audioContext.state === 'running') synthesiser.zzfx(...parametersOf(note));
}

/** Silent when muted, while audio is suspended, and for an animation that is being skipped. */
export function playSound(sound: Sound, skip?: AbortSignal): void {
  if (muted.peek() || skip?.aborted) return;
  const notes: readonly Note[] = SOUNDS[sound];
  for (const note of notes) setTimeout(() => playNote(note), (note.at ?? 0) * 1000);
}
