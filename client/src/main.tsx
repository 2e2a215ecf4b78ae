import './ui/theme.css';
import { render } from 'preact';
import { App } from './pages/app';
import { followLinks } from './ui/browser/navigation';
import { reducedMotion } from './ui/browser/preferences';

// Wherever Zod is loaded later, it would first try `eval`, which the content security policy reports.
Object.assign(globalThis, { __zod_globalConfig: { jitless: true } });

followLinks();
reducedMotion.subscribe((reduced) => (document.documentElement.dataset.motion = reduced ? 'reduced' : 'full'));
render(<App />, document.getElementById('app') ?? document.body);
