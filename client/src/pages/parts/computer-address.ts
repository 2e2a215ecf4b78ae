const THIS_COMPUTER = /^(localhost|.+\.localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/;
/** Some keypads have a comma where others have a point. */
const FOUR_NUMBERS = /(?<![\d.])(\d{1,3})[.,](\d{1,3})[.,](\d{1,3})[.,](\d{1,3})(?![.,]?\d)(?::(\d+))?/g;
const HOST_NAME = /^(?:https?:\/\/)?([a-z][a-z\d.-]*)(?::(\d+))?(?:\/\S*)?$/i;
/** A subnet mask, and what a computer calls itself when it has found no network. */
const NO_COMPUTER = /^(255|169\.254)\./;

export type AddressFault = 'unreadable' | 'several' | 'thisComputer';
export type AddressReading = { readonly site: string } | { readonly fault: AddressFault };

export function isThisComputer(address: string): boolean {
  return THIS_COMPUTER.test(new URL(address).hostname);
}

/** Reads a computer's address as people type or paste it, and gives `localSite` as other devices would open it. */
export function readComputerAddress(typed: string, localSite: string): AddressReading {
  const [host, ...others] = hostsIn(typed.normalize('NFKC').trim());
  if (others.length > 0) return { fault: 'several' };
  if (!host) return { fault: 'unreadable' };
  const { protocol, port, pathname } = new URL(localSite);
  try {
    const site = new URL(`${protocol}//${host.name}:${host.port ?? port}${pathname}`).href;
    return isThisComputer(site) ? { fault: 'thisComputer' } : { site };
  } catch {
    return { fault: 'unreadable' };
  }
}

function hostsIn(text: string): { name: string; port: string | undefined }[] {
  const [, name, port] = HOST_NAME.exec(text) ?? [];
  if (name) return [{ name, port }];
  return (
    [...text.matchAll(FOUR_NUMBERS)]
      // In a link, a number with a zero in front would be octal.
      .map((found) => ({ name: found.slice(1, 5).map(Number).join('.'), port: found[5] }))
      .filter((host) => !NO_COMPUTER.test(host.name))
  );
}
