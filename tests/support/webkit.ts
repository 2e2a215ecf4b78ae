import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { freePort, isListening, startDaemon } from './daemon';
import { inputBy, type PlainBrowser, type PlainPage } from './plain-page';

const WINDOW = { width: 450, height: 900 };
/** Otherwise GTK starts a message bus, which outlives the test. */
const NO_DESKTOP = { DBUS_SESSION_BUS_ADDRESS: 'disabled:', NO_AT_BRIDGE: '1' };

type Send = <Value>(path: string, body?: object, method?: string) => Promise<Value>;

/**
 * WebKitGTK, which is Safari's engine, on a display of its own. Playwright drives only its own patched WebKit, so this
 * speaks W3C WebDriver to the one that Debian ships.
 */
export async function launchWebKit(): Promise<PlainBrowser> {
  const home = homeWithReducedMotion();
  const display = await startDaemon(['Xvfb', '-displayfd', '1', '-nolisten', 'tcp'], (output) =>
    /^\d+\n/m.test(output),
  );
  const port = await freePort();
  const env = { PATH: process.env.PATH, HOME: home, DISPLAY: `:${/^\d+$/m.exec(display.output())}`, ...NO_DESKTOP };
  const command = ['WebKitWebDriver', '--host=127.0.0.1', `--port=${port}`];
  const driver = await startDaemon(command, () => isListening(port), { env });

  async function close() {
    await driver.stop();
    // The browser ends with its display.
    await display.stop();
    rmSync(home, { recursive: true, force: true, maxRetries: 3 });
  }

  try {
    const send = await startSession(`http://127.0.0.1:${port}`);
    await send('/window/rect', WINDOW);
    return { page: pageOf(send), close };
  } catch (error) {
    await close();
    throw new Error(`WebKit did not start:\n${driver.output()}`, { cause: error });
  }
}

/** WebKitGTK takes `prefers-reduced-motion` from the desktop's settings. */
function homeWithReducedMotion() {
  const home = mkdtempSync(join(tmpdir(), 'three-skulls-webkit-'));
  const settings = join(home, '.config', 'gtk-3.0');
  mkdirSync(settings, { recursive: true });
  writeFileSync(join(settings, 'settings.ini'), '[Settings]\ngtk-enable-animations=0\n');
  return home;
}

function commandsTo(url: string): Send {
  return async (path, body, method = 'POST') => {
    const response = await fetch(url + path, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit refused ${path}: ${value.error}. ${value.message}`);
    return value;
  };
}

async function startSession(driverUrl: string) {
  const { sessionId } = await commandsTo(driverUrl)<{ sessionId: string }>('/session', { capabilities: {} });
  return commandsTo(`${driverUrl}/session/${sessionId}`);
}

function pageOf(send: Send): PlainPage {
  return {
    ...inputBy((actions) => send('/actions', { actions })),
    goto: (url) => send('/url', { url }),
    evaluate: (work, argument) => send('/execute/sync', { script: `return (${work})(arguments[0])`, args: [argument] }),
    screenshot: async () => Buffer.from(await send<string>('/screenshot', undefined, 'GET'), 'base64'),
  };
}
