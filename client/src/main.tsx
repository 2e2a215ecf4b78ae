import './ui/theme.css';
import { render } from 'preact';
import { listings } from './games/registry';
import { enableSound } from './kit/sound';
import { App } from './pages/app';
import { lookEarly } from './pages/parts/first-look';
import { routeOf } from './pages/routes';
import { startLanguage } from './ui/browser/language';
import { reloadWhenReachable } from './ui/browser/missing-code';
import { followLinks, path } from './ui/browser/navigation';
import { reducedMotion } from './ui/browser/preferences';
import { followNotifications, prepareForOffline } from './ui/browser/service-worker';
import { ignoreStrayPresses } from './ui/browser/stray-presses';

// Wherever Zod is loaded later, it would first try `eval`, which the content security policy reports.
Object.assign(globalThis, { __zod_globalConfig: { jitless: true } });

// In a browser that is too old, browser-check.js has removed the app's place.
const root = document.getElementById('app');
if (root) {
  const route = routeOf(path.value);
  if (route.page === 'table') lookEarly(route.code);
  ignoreStrayPresses();
  followLinks();
  followNotifications();
  void enableSound();
  reducedMotion.subscribe((reduced) => (document.documentElement.dataset.motion = reduced ? 'reduced' : 'full'));
  startLanguage().then(
    () => showApp(root),
    // With no words, there is no way to say what is wrong.
    () => reloadWhenReachable(new AbortController().signal),
  );
  prepareForOffline();
}

function showApp(root: HTMLElement): void {
  render(<App />, root);
  // If its code does not arrive, the next page tries again.
  for (const listing of listings) listing.resumeScorePad?.().catch(() => undefined);
}
