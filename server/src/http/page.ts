/** Where a page was asked for. */
export interface PagePlace {
  /** From the top of the site, such as `/t/CODE`. */
  readonly path: string;
  /** The site's full address, ending in a slash. */
  readonly site: string;
}

/** Fits the built index.html to the place where it is served. */
export function fitPage(html: string, { path, site }: PagePlace): string {
  // A relative base is right under any prefix, even one that a proxy strips without telling us.
  const base = '../'.repeat(path.split('/').length - 2) || './';
  const url = `<meta property="og:url" content="${escapeHtml(site + path.slice(1))}" />`;
  return html
    .replace(/<head>(\s*<meta charset[^>]*>)?/i, (head) => `${head}<base href="${base}" />`)
    .replace(/(?<=<meta\s+property="og:image"\s+content=")(?!https?:)(\.?\/)?/, () => escapeHtml(site))
    .replace('</head>', (end) => url + end);
}

function escapeHtml(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}
