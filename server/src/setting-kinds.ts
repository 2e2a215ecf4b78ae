import { z } from 'zod';

/** Each kind reads a variable's text. Its message finishes the sentence "NAME must be …". */
type Kind<Value> = z.ZodType<Value, string>;

/** As express takes it: nobody, a number of proxies in a row, or the proxies' addresses. */
export type ProxyTrust = false | number | readonly string[];

/** A proxy that strips its prefix would make these look like the server's own routes. */
const OWN_ROUTES = /^\/(api|assets|t)\//;
const NAMED_NETWORKS = ['loopback', 'linklocal', 'uniquelocal'] as const;
const network = z.union([z.enum(NAMED_NETWORKS), z.ipv4(), z.ipv6(), z.cidrv4(), z.cidrv6()]);

function kind<Value>(expected: string, read: (text: string) => Value | undefined): Kind<Value> {
  return z.string().transform((text, context) => {
    const value = read(text);
    if (value !== undefined) return value;
    context.addIssue(expected);
    return z.NEVER;
  });
}

export function wholeNumber(least: number, most: number): Kind<number> {
  return kind(`a whole number from ${least} to ${most}`, (text) =>
    /^\d+$/.test(text) && Number(text) >= least && Number(text) <= most ? Number(text) : undefined,
  );
}

export function oneOf<const Choice extends string>(...choices: Choice[]): Kind<Choice> {
  return kind(`one of ${choices.join(', ')}`, (text) => choices.find((choice) => choice === text.toLowerCase()));
}

export function address(...schemes: string[]): Kind<string> {
  return kind(`an address that starts with ${schemes.map((scheme) => `${scheme}://`).join(' or ')}`, (text) =>
    // `postgres://user@/name?host=/run/postgresql` names a socket, and has no host.
    schemes.some((scheme) => text.startsWith(`${scheme}://`)) && URL.canParse(text.replace('@/', '@socket/'))
      ? text
      : undefined,
  );
}

export const siteAddress: Kind<URL> = kind(
  'the address that people open, such as https://example.org/games/, with no query, and not under /api, /assets or /t',
  (text) => {
    if (!/^https?:\/\/[^?#@]+$/i.test(text) || !URL.canParse(text)) return undefined;
    const url = new URL(text.replace(/\/*$/, '/'));
    return OWN_ROUTES.test(url.pathname) ? undefined : url;
  },
);

export const proxyTrust: Kind<ProxyTrust> = kind<ProxyTrust>(
  'true, false, the number of proxies in front of the server, or a list of their addresses or subnets',
  (text) => {
    // To express, `true` means believing the whole header, the part that the client wrote included.
    if (/^(true|yes|on)$/i.test(text)) return 1;
    if (/^(false|no|off|0)$/i.test(text)) return false;
    if (/^\d+$/.test(text)) return Number(text);
    const networks = text.split(',').map((entry) => entry.trim());
    const isNetwork = (entry: string) => network.safeParse(entry).success && !entry.endsWith('/0');
    return networks.every(isNetwork) ? networks : undefined;
  },
);

export const hostList: Kind<string[]> = kind('a list of hosts, such as push.example.org:8443,*.example.net', (text) => {
  const hosts = text.toLowerCase().split(/\s*,\s*/);
  return hosts.every((host) => /^(\*\.)?[a-z0-9-]+(\.[a-z0-9-]+)*(:\d{1,5})?$/.test(host)) ? hosts : undefined;
});
