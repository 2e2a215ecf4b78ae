const FNV_OFFSET = 0x811c9dc5;
const FNV_PRIME = 0x01000193;

/** A face, in 16 bits, for someone of whom only a name is known: a guest on a score pad, or a player in an old file. */
export function lookOf(name: string): number {
  let hash = FNV_OFFSET;
  for (const character of name) hash = Math.imul(hash ^ (character.codePointAt(0) ?? 0), FNV_PRIME);
  return (hash ^ (hash >>> 16)) & 0xffff;
}
