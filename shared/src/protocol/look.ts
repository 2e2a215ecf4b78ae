const FNV_OFFSET = 0x811c9dc5;
const FNV_PRIME = 0x01000193;

/** The portrait for a name as it is shown, in 16 bits. Records keep only names, and this gives them back their faces. */
export function lookOf(name: string): number {
  let hash = FNV_OFFSET;
  for (const character of name) hash = Math.imul(hash ^ (character.codePointAt(0) ?? 0), FNV_PRIME);
  return (hash ^ (hash >>> 16)) & 0xffff;
}
