import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { WebSocket } from 'ws';
import { SCREENS } from './browser';
import { startDaemon } from './daemon';
import { inputBy, type PlainBrowser, type PlainPage } from './plain-page';
import { findFirefox } from './programs';

const LISTENING = /WebDriver BiDi listening on (\S+)/;
const PREFERENCES = {
  'ui.prefersReducedMotion': 1,
  // Pages are opened by IP address. With no name looked up, Firefox cannot call home.
  'network.dns.disabled': true,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'datareporting.policy.dataSubmissionEnabled': false,
  'app.update.disabledForTesting': true,
};

type Send = Awaited<ReturnType<typeof startSession>>;

/** Playwright drives only its own patched Firefox, so this speaks WebDriver BiDi to a stock one. */
export async function launchFirefox(): Promise<PlainBrowser> {
  const profile = mkdtempSync(join(tmpdir(), 'three-skulls-firefox-'));
  const lines = Object.entries(PREFERENCES).map(([name, value]) => `user_pref("${name}", ${value});`);
  writeFileSync(join(profile, 'user.js'), lines.join('\n'));
  const command = [findFirefox()!, '--headless', '--no-remote', '--profile', profile, '--remote-debugging-port=0'];
  const env = { PATH: process.env.PATH, HOME: profile };
  const firefox = await startDaemon(command, (output) => LISTENING.test(output), { env });

  async function close() {
    await firefox.stop('SIGKILL');
    rmSync(profile, { recursive: true, force: true, maxRetries: 3 });
  }

  try {
    const send = await startSession(LISTENING.exec(firefox.output())![1]);
    return { page: await openTab(send), close };
  } catch (error) {
    await close();
    throw new Error(`Firefox did not start:\n${firefox.output()}`, { cause: error });
  }
}

async function startSession(url: string) {
  const socket = new WebSocket(`${url}/session`);
  let lastId = 0;
  socket.on('message', (text) => {
    const message = JSON.parse(String(text));
    socket.emit(`reply ${message.id}`, message);
  });

  async function send(method: string, params: object) {
    socket.send(JSON.stringify({ id: ++lastId, method, params }));
    const [{ error, message, result }] = await once(socket, `reply ${lastId}`);
    if (error) throw new Error(`Firefox refused ${method}: ${error}. ${message}`);
    return result;
  }

  await once(socket, 'open');
  await send('session.new', { capabilities: {} });
  return send;
}

async function openTab(send: Send): Promise<PlainPage> {
  const { context } = await send('browsingContext.create', { type: 'tab' });
  await send('browsingContext.setViewport', { context, viewport: SCREENS.phone.viewport });
  return {
    ...inputBy((actions) => send('input.performActions', { context, actions })),
    goto: (url) => send('browsingContext.navigate', { context, url, wait: 'complete' }),
    async evaluate(work, argument) {
      const expression = `JSON.stringify((${work})(${JSON.stringify(argument)}) ?? null)`;
      const outcome = await send('script.evaluate', { expression, target: { context }, awaitPromise: false });
      if (outcome.type === 'exception') throw new Error(outcome.exceptionDetails.text);
      return JSON.parse(outcome.result.value);
    },
    screenshot: async () => Buffer.from((await send('browsingContext.captureScreenshot', { context })).data, 'base64'),
  };
}
