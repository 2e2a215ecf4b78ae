const FNV_OFFSET = 0x811c9dc5;
const FNV_PRIME = 0x01000193;

/** Records keep no portraits, so a name picks one, and has the same in every replay and standing. */
export function lookOf(name: string): number {
  let hash = FNV_OFFSET;
  for (const character of name) hash = Math.imul(hash ^ (character.codePointAt(0) ?? 0), FNV_PRIME);
  return hash >>> 0;
}
