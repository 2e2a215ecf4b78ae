/** Most browsers also name those that they descend from, so the first match counts. */
const BROWSERS = [
  ['Instagram', /Instagram/],
  ['Facebook', /FBA[NV]/],
  ['Edge', /Edg(A|iOS)?\//],
  ['Samsung Internet', /SamsungBrowser/],
  ['Opera', /OPR\//],
  ['Firefox', /Firefox|FxiOS/],
  ['Chrome', /Chrome|CriOS/],
  ['Safari', /Safari/],
] as const;

const SYSTEMS = [
  ['iPhone', /iPhone/],
  ['iPad', /iPad/],
  ['Android', /Android/],
  ['Windows', /Windows/],
  ['Chromebook', /CrOS/],
  ['Mac', /Macintosh/],
  ['Linux', /Linux/],
] as const;

/** Enough for a person to tell their own devices apart, such as `Safari, iPhone`. */
export function deviceName({ userAgent, maxTouchPoints }: Pick<Navigator, 'userAgent' | 'maxTouchPoints'>): string {
  const browser = BROWSERS.find(([, sign]) => sign.test(userAgent))?.[0];
  const system = SYSTEMS.find(([, sign]) => sign.test(userAgent))?.[0];
  // An iPad says that it is a Mac.
  return [browser, system === 'Mac' && maxTouchPoints > 0 ? 'iPad' : system].filter(Boolean).join(', ');
}
