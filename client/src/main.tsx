import './ui/theme.css';
import { render } from 'preact';
import { listings } from './games/registry';
import { enableSound } from './kit/sound';
import { App } from './pages/app';
import { followLinks } from './ui/browser/navigation';
import { reducedMotion } from './ui/browser/preferences';
import { followNotifications, prepareForOffline } from './ui/browser/service-worker';
import { ignoreStrayPresses } from './ui/browser/stray-presses';

// Wherever Zod is loaded later, it would first try `eval`, which the content security policy reports.
Object.assign(globalThis, { __zod_globalConfig: { jitless: true } });

// In a browser that is too old, browser-check.js has removed the app's place.
const root = document.getElementById('app');
if (root) {
  ignoreStrayPresses();
  followLinks();
  followNotifications();
  void enableSound();
  reducedMotion.subscribe((reduced) => (document.documentElement.dataset.motion = reduced ? 'reduced' : 'full'));
  render(<App />, root);
  prepareForOffline();
  // If its code does not arrive, the next page tries again.
  for (const listing of listings) listing.resumeScorePad?.().catch(() => undefined);
}
