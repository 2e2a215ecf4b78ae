/** The form in which people's names are compared: case, character width and spacing make no difference. */
export function foldName(name: string): string {
  return name.normalize('NFKC').toLowerCase().replace(/\s+/g, ' ').trim();
}
