/** Browsers and Node both have it, but the language's own types do not. */
declare const TextDecoder: new (
  encoding: string,
  options?: { fatal: boolean },
) => { decode(bytes: Uint8Array): string };

/** A file's text. Windows tools save as UTF-16 with a byte order mark, or in their old Western code page. */
export function decodeSavedText(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return new TextDecoder('utf-16le').decode(bytes);
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return new TextDecoder('utf-16be').decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder('windows-1252').decode(bytes);
  }
}

/** How much of a file to read, to be sure that a longer text than this still shows as too long, even in UTF-16. */
export function savedSizeOver(mostBytes: number): number {
  return 2 * mostBytes + 8;
}
