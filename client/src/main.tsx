import './shell/theme.css';
import { render } from 'preact';
import { App } from './shell/app';
import { followLinks } from './shell/navigation';
import { reducedMotion } from './shell/preferences';

followLinks();
reducedMotion.subscribe((reduced) => (document.documentElement.dataset.motion = reduced ? 'reduced' : 'full'));
render(<App />, document.getElementById('app') ?? document.body);
