/** Some browsers read the address only after the click has returned. */
const KEEP_ADDRESS_MS = 60_000;

/** Hands text to the browser as a download. */
export function saveFile(name: string, type: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_ADDRESS_MS);
}
