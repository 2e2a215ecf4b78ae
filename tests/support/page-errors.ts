import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { PlainPage } from './plain-page';
import { BUILD, startServer, type TestServer } from './server';

/** Runs in the page. The list is kept in session storage, so that a reload does not hide what came before it. */
function recordErrors() {
  const record = (error: unknown) => {
    sessionStorage.errors = JSON.stringify([...JSON.parse(sessionStorage.errors ?? '[]'), String(error)]);
  };
  console.error = (...parts) => record(parts.join(' '));
  function recordEvent({ message, target }: ErrorEvent) {
    // Firefox sends one for a hint to preload a module that it already has. A real failure rejects the import.
    if (!(target instanceof Element)) record(message);
    else if (!target.matches('link[rel=modulepreload]')) record(target.outerHTML);
  }
  addEventListener('error', recordEvent, true);
  addEventListener('unhandledrejection', ({ reason }) => record(reason));
  addEventListener('securitypolicyviolation', (event) => record(`${event.violatedDirective} ${event.blockedURI}`));
}

/**
 * WebKit's driver can neither read the console nor run a script before the page's own. So this server runs a copy of
 * the build whose page first loads a script that records errors.
 */
export function serverRecordingErrors() {
  const server = {} as TestServer;
  let copy: string;
  beforeAll(async () => {
    // Inside the checkout, where the server's dependencies are.
    mkdirSync('.cache', { recursive: true });
    copy = mkdtempSync(resolve('.cache', 'recording-'));
    cpSync(BUILD, copy, { recursive: true });
    const index = join(copy, 'web', 'index.html');
    writeFileSync(index, readFileSync(index, 'utf8').replace('<script', '<script src="record.js"></script><script'));
    writeFileSync(join(copy, 'web', 'record.js'), `(${recordErrors})();`);
    Object.setPrototypeOf(server, await startServer({}, [join(copy, 'cli.js')]));
  });
  afterAll(async () => {
    await server.stop?.();
    rmSync(copy, { recursive: true, force: true });
  });
  return server;
}

/** Errors logged, thrown or left in a promise, files that failed to load, and breaches of the security policy. */
export function errorsOn(page: PlainPage): Promise<string[]> {
  return page.evaluate(() => JSON.parse(sessionStorage.errors ?? '[]'));
}
