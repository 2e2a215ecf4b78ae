import { tablePath } from '@three-skulls/shared/protocol/invite-code';
import type { Alert } from '@three-skulls/shared/protocol/push';
import { markWaiting } from '../ui/browser/icon-count';
import { keptWords, type AlertWords } from './words';

declare const self: ServiceWorkerGlobalScope;

/** A notification may be read hours later, so it gives the time and not the time left. */
const TIME: Intl.DateTimeFormatOptions = {
  weekday: 'short',
  day: 'numeric',
  month: 'short',
  hour: 'numeric',
  minute: '2-digit',
};

/** A table has one notification at most. A newer one replaces it, and sounds again. */
export async function showAlert(alert: Alert): Promise<void> {
  const { kind, code, title } = alert;
  const words = await keptWords();
  const options = { body: describe(alert, words), tag: code, renotify: true, icon: 'icon-192.png' };
  await self.registration.showNotification(title || fill(words.tableName, { code }), options);
  if (kind !== 'call') await markWaiting(code, kind !== 'result');
}

function describe({ kind, game: id, endsAt }: Alert, words: AlertWords): string {
  const game = words.titles[id] ?? id;
  if (endsAt === null || kind === 'result' || kind === 'call') return fill(words[kind], { game });
  const locale = navigator.languages.find((tag) => tag.startsWith(words.language)) ?? words.language;
  return fill(words[`${kind}By`], { game, time: new Date(endsAt).toLocaleString(locale, TIME) });
}

/** These few sentences have no plurals, so the worker does without i18next. */
function fill(sentence: string, values: Readonly<Record<string, string>>): string {
  return sentence.replace(/\{\{(\w+)\}\}/g, (_placeholder, name: string) => values[name] ?? '');
}

/** A second window would take the seat from the first, so one that is at the table is brought forward. */
export async function openTable(code: string): Promise<void> {
  const address = self.registration.scope + tablePath(code);
  const windows = await self.clients.matchAll({ includeUncontrolled: true });
  const open = windows.find(({ url }) => url.replace(/[?#].*/, '') === address);
  // A browser may give the address at which a window was loaded, so it is told where to be.
  open?.postMessage(tablePath(code));
  await (open instanceof WindowClient ? open.focus() : self.clients.openWindow(address));
}
