import i18next from 'i18next';

type WithoutPlural<Key> = Key extends `${infer Stem}_${'zero' | 'one' | 'other'}` ? Stem : Key;

/** The dotted keys of a set of messages, such as `table.waiting`. */
type KeyOf<Messages> = {
  [Key in keyof Messages & string]: Messages[Key] extends string
    ? WithoutPlural<Key>
    : `${Key}.${KeyOf<Messages[Key]>}`;
}[keyof Messages & string];

export type Translate<Messages> = (key: KeyOf<Messages>, values?: Readonly<Record<string, string | number>>) => string;

// Preact and the canvas both treat strings as text, so escaping here would show people their names mangled.
void i18next.init({ lng: 'en', resources: {}, initAsync: false, interpolation: { escapeValue: false } });

/** Adds messages to the catalogue, and returns their typed lookup. They are bundled with the code that uses them. */
export function addTranslations<Messages extends object>(namespace: string, english: Messages): Translate<Messages> {
  i18next.addResourceBundle('en', namespace, english);
  return (key, values = {}) => {
    const count = typeof values.count === 'number' ? { count: values.count } : {};
    return i18next.t(String(key), { ns: namespace, replace: values, ...count });
  };
}
