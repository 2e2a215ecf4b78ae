import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { chromium, type Browser, type BrowserContext, type BrowserContextOptions, type Page } from 'playwright-core';
import { findChromium } from './programs';

const FLAGS = [
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];
/** A browser reports every refusal and dropped line as an error, and tests bring those about on purpose. */
const NETWORK_NOISE = /^(Failed to load resource|WebSocket connection to)/;
const PATIENCE_MS = 30_000;

export const SCREENS = {
  desktop: { viewport: { width: 1440, height: 900 } },
  phone: { viewport: { width: 390, height: 844 }, isMobile: true, hasTouch: true },
  sideways: { viewport: { width: 844, height: 390 }, isMobile: true, hasTouch: true },
} satisfies Record<string, BrowserContextOptions>;

export function launchBrowser(flags = ['--disable-gpu'], executablePath = findChromium()) {
  return chromium.launch({ executablePath, args: [...FLAGS, ...flags] });
}

export const WITH_WEBGL = ['--use-angle=swiftshader', '--enable-unsafe-swiftshader'];

/** Without a graphics card WebGL is emulated, which the client passes over. This lets it be taken for the real thing. */
export function disguiseSoftwareGl() {
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (kind, options) {
    return getContext.call(this, kind, { ...options, failIfMajorPerformanceCaveat: false });
  };
  const { getParameter } = WebGLRenderingContext.prototype;
  WebGLRenderingContext.prototype.getParameter = function (name) {
    const value = getParameter.call(this, name);
    return typeof value === 'string' ? value.replace(/swiftshader|llvmpipe|software/gi, 'card') : value;
  };
}

/**
 * A script presses faster than any person, and the page would take many of its presses for the second half of a double
 * tap. So before each one the pointer is said to have been elsewhere, until `watchForStrayPresses` is called.
 */
function pressDeliberately() {
  const moveAway = () => {
    if (!('pressesAsTheyCome' in window))
      dispatchEvent(new PointerEvent('pointermove', { clientX: -100, clientY: -100 }));
  };
  for (const type of ['pointerdown', 'keydown']) addEventListener(type, moveAway, { capture: true });
}

/** From now on the page judges this script's presses as it would a person's. */
export function watchForStrayPresses(page: Page) {
  return page.evaluate(() => void Object.assign(window, { pressesAsTheyCome: true }));
}

const faults = new WeakMap<BrowserContext, string[]>();

/** A page in a browser profile of its own, as one person has. Motion is reduced unless asked for, to keep tests quick. */
export async function openPage(browser: Browser, url: string, options: BrowserContextOptions = SCREENS.desktop) {
  // A service worker would answer requests that a test means to route, count or cut.
  const context = await browser.newContext({ reducedMotion: 'reduce', serviceWorkers: 'block', ...options });
  const seen: string[] = [];
  faults.set(context, seen);
  context.setDefaultTimeout(PATIENCE_MS);
  context.on('weberror', (fault) => seen.push(fault.error().stack || fault.error().message));
  context.on('console', (message) => {
    if (message.type() === 'error' && !NETWORK_NOISE.test(message.text())) seen.push(message.text());
  });
  await context.addInitScript(pressDeliberately);
  const page = await context.newPage();
  await page.goto(url);
  return page;
}

/** A browser for the tests of a file. After each test its pages are closed, and any error in one fails it. */
export function browserForTests(flags?: string[], executablePath?: string) {
  let browser: Browser;
  beforeAll(async () => void (browser = await launchBrowser(flags, executablePath)));
  afterAll(() => browser?.close());
  afterEach(async () => {
    const contexts = browser.contexts();
    const seen = contexts.flatMap((context) => faults.get(context) ?? []);
    await Promise.all(contexts.map((context) => context.close()));
    expect(seen).toEqual([]);
  });
  return { open: (url: string, options?: BrowserContextOptions) => openPage(browser, url, options) };
}

/** The private link that puts a browser in someone's seat. */
export function seatLink({ url }: { url: string }, code: string, token: string) {
  return `${url}t/${code}#token=${token}`;
}

/** What axe finds wrong with a page as it is now, a line each. */
export async function accessibilityFaults(page: Page) {
  await page.evaluate(readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8'));
  const { violations } = await page.evaluate<import('axe-core').AxeResults>('axe.run()');
  return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
}
