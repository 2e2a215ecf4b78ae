import { isIPv6, type AddressInfo } from 'node:net';
import { networkInterfaces, type NetworkInterfaceInfo } from 'node:os';

type Interfaces = Readonly<Record<string, readonly NetworkInterfaceInfo[] | undefined>>;

/** Bridges and tunnels, which a phone on the same Wi-Fi is unlikely to reach. */
const VIRTUAL_INTERFACE =
  /^(docker|br-|veth|virbr|vmnet|vboxnet|lxc|lxd|cni|podman|bridge|u?tun|tap|wg|tailscale|zt)|vmware|virtualbox/i;

export function isLoopback(host: string): boolean {
  return /^(localhost|.+\.localhost|127(\.\d+){3}|\[?::1\]?)$/i.test(host);
}

export function isEveryAddress(host: string): boolean {
  return host === '::' || host === '0.0.0.0';
}

/** Where a browser on this machine finds a server that listens at `bound`. */
export function localUrl({ address, port }: AddressInfo): string {
  return urlOf(isEveryAddress(address) ? 'localhost' : address, port);
}

/** Where other devices on the network find it, the likeliest first. */
export function lanUrls({ address, port }: AddressInfo, interfaces: Interfaces = readInterfaces()): string[] {
  if (!isEveryAddress(address)) return isLoopback(address) ? [] : [urlOf(address, port)];
  return Object.entries(interfaces)
    .flatMap(([name, entries = []]) => entries.map((entry) => ({ ...entry, name })))
    .filter((entry) => entry.family === 'IPv4' && !entry.internal && !entry.address.startsWith('169.254.'))
    .sort((one, other) => unlikeliness(one) - unlikeliness(other))
    .map((entry) => urlOf(entry.address, port));
}

function unlikeliness({ name, address }: { name: string; address: string }): number {
  return (VIRTUAL_INTERFACE.test(name) ? 2 : 0) + (address.startsWith('192.168.') ? 0 : 1);
}

function readInterfaces(): Interfaces {
  try {
    return networkInterfaces();
  } catch {
    // Android and some sandboxes forbid asking.
    return {};
  }
}

export function urlOf(host: string, port: number): string {
  return `http://${isIPv6(host) ? `[${host}]` : host}:${port}/`;
}
