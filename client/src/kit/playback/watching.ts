import { signal } from '@preact/signals';
import type { MatchFeed } from '../contract';
import type { Playback } from './playback';

type About = Pick<MatchFeed, 'rulesVersion' | 'options' | 'seat' | 'isReplay' | 'players'>;

/** A feed of moves that were made earlier. It asks nothing, and nothing can be played on it. */
export function feedForWatching(playback: Playback, about: About): MatchFeed {
  const nothing = signal(null);
  return {
    ...about,
    shown: playback.shown,
    animating: playback.animating,
    prompt: nothing,
    sent: nothing,
    advice: nothing,
    badges: signal([]),
    act: () => undefined,
    skip: () => playback.skip(),
    attach: (scene) => playback.attach(scene),
  };
}
