import { Document, isMap, isScalar, isSeq, visit } from 'yaml';
import { isList, isObject } from '../../../engine/json';
import { PACK_GUIDE } from './guide';
import { PLAIN_LOOK } from './look';
import { packShape } from './shape';
import type { Pack } from './types';

/** Fields whose values are short enough for one line; for a list of groups, one line each. */
const INLINE = ['melee', 'ranged', 'action', 'look', 'sleepers', 'bonuses', 'tiles', 'legend'];
const DEFAULTS: Readonly<Record<string, unknown>> = { ...PLAIN_LOOK, role: 'pirate', rises: false, when: 'always' };

/** The file that `readPack` would read as this pack. */
export function writePack(pack: Pack): string {
  // Parsing puts the fields in the order in which the manual lists them.
  const document = new Document(withoutDefaults(packShape.parse(pack)));
  document.commentBefore = PACK_GUIDE;
  visit(document, {
    Pair(_, { key, value }) {
      const isInline = isScalar(key) && INLINE.includes(String(key.value));
      if (isMap(value)) value.flow = isInline;
      if (!isSeq(value)) return;
      value.flow = value.items.every(isScalar);
      for (const [index, item] of value.items.entries()) {
        if (isMap(item)) Object.assign(item, { flow: isInline, spaceBefore: !isInline && index > 0 });
      }
    },
  });
  return document.toString({ lineWidth: 0, blockQuote: 'literal' });
}

function withoutDefaults(value: unknown): unknown {
  if (isList(value)) return value.map(withoutDefaults);
  if (!isObject(value)) return value;
  const isWritten = ([key, field]: [string, unknown]): boolean =>
    field !== null && !(isList(field) && field.length === 0) && (key === 'prop' || DEFAULTS[key] !== field);
  return Object.fromEntries(
    Object.entries(value)
      .filter(isWritten)
      .map(([key, field]) => [key, withoutDefaults(field)]),
  );
}
