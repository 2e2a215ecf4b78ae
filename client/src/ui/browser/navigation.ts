import { signal, type Signal } from '@preact/signals';
import { releaseExtraEntry, watchBackButton } from './back-button';

/** The address of the site, which may be under a sub-path. It ends in a slash. */
export const siteUrl: string = new URL('.', document.baseURI).href;

/** Where the page is, relative to the site, such as `t/CODE`. */
export const path: Signal<string> = signal(pathOf(location));

/** Returns whether it has dealt with a link to that path. */
type Diversion = (path: string, hash: string) => boolean;
let diversion: Diversion | null = null;

function pathOf({ pathname }: { readonly pathname: string }): string {
  return pathname.slice(new URL(siteUrl).pathname.length).replace(/\/+$/, '');
}

/** Goes to an address relative to the site, without loading the page again. */
export function navigate(to: string, { replace = false } = {}): void {
  history[releaseExtraEntry() || replace ? 'replaceState' : 'pushState'](null, '', new URL(to, siteUrl));
  path.value = pathOf(location);
  if (!replace) scrollTo(0, 0);
}

/** Makes the back button, and every plain link within the site, change `path`. */
export function followLinks(): void {
  watchBackButton();
  addEventListener('popstate', () => (path.value = pathOf(location)));
  document.addEventListener('click', (event) => {
    const link = event.target instanceof Element ? event.target.closest('a') : null;
    if (!link || !isPlainClick(event) || !leadsToPage(link)) return;
    event.preventDefault();
    if (!diversion?.(pathOf(link), link.hash)) navigate(link.href);
  });
}

/** Lets a page follow some links in its own way. Returns a function that stops. */
export function divertLinks(divert: Diversion): () => void {
  diversion = divert;
  return () => void (diversion === divert && (diversion = null));
}

function isPlainClick(event: MouseEvent): boolean {
  return !(event.defaultPrevented || event.button !== 0 || event.metaKey || event.ctrlKey || event.shiftKey);
}

function leadsToPage(link: HTMLAnchorElement): boolean {
  const inSite = link.href.startsWith(siteUrl) && !link.href.startsWith(`${siteUrl}api/`);
  return inSite && !link.target && !link.hasAttribute('download');
}
