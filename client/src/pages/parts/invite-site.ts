import { signal } from '@preact/signals';
import type { SiteInfo } from '@three-skulls/shared/protocol/http';
import { callApi } from '../../connection/api';
import { siteUrl } from '../../ui/browser/navigation';
import { readStored, writeStored } from '../../ui/browser/storage';
import { useLoaded } from '../../ui/hooks';
import { readComputerAddress } from './computer-address';

const STORAGE_KEY = 'computer-address';

const givenSite = signal(storedSite());

export interface InviteSite {
  /** The site as other devices can reach it; `null` until the person here has given this computer's address. */
  readonly url: string | null;
  /** The address comes from the person here, as the server cannot see it. */
  readonly isAskedFor: boolean;
}

export function useInviteSite(): InviteSite {
  const { value: site } = useLoaded(() => callApi<SiteInfo>(siteUrl, 'api/site'));
  if (site?.askForAddress) return { url: givenSite.value, isAskedFor: true };
  return { url: site?.inviteBase ?? siteUrl, isAskedFor: false };
}

/** Keeps the address for later tables too. */
export function giveInviteSite(url: string): void {
  givenSite.value = url;
  writeStored(STORAGE_KEY, url);
}

function storedSite(): string | null {
  const stored = readStored(STORAGE_KEY);
  const reading = readComputerAddress(typeof stored === 'string' ? stored : '', siteUrl);
  return 'site' in reading ? reading.site : null;
}
