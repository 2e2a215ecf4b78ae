import { tablePath } from '@three-skulls/shared/protocol/invite-code';
import type { Alert } from '@three-skulls/shared/protocol/push';
import { markWaiting } from '../ui/browser/icon-count';
import { addTranslations } from '../ui/text/catalogue';
import english from './en.json' with { type: 'json' };

declare const self: ServiceWorkerGlobalScope;

const t = addTranslations('worker', english);

/** The games' registry needs a page, so their titles are read straight from their catalogues. */
const TITLES = import.meta.glob<string>('../games/*/listing.en.json', { import: 'title', eager: true });
/** A notification may be read hours later, so it gives the time and not the time left. */
const TIME = new Intl.DateTimeFormat([], {
  weekday: 'short',
  day: 'numeric',
  month: 'short',
  hour: 'numeric',
  minute: '2-digit',
});

/** A table has one notification at most. A newer one replaces it, and sounds again. */
export async function showAlert(alert: Alert): Promise<void> {
  const { kind, code, title } = alert;
  const options = { body: describe(alert), tag: code, renotify: true, icon: 'icon-192.png' };
  await self.registration.showNotification(title || t('tableName', { code }), options);
  if (kind !== 'call') await markWaiting(code, kind !== 'result');
}

function describe({ kind, game: id, endsAt }: Alert): string {
  const game = TITLES[`../games/${id}/listing.en.json`] ?? id;
  if (endsAt === null || kind === 'result' || kind === 'call') return t(kind, { game });
  return t(`${kind}By`, { game, time: TIME.format(endsAt) });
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
