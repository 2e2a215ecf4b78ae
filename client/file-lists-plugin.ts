import type { Plugin, Rollup } from 'vite';
import { wordsFileOf, wordsFolder } from './words-plugin.ts';

/** What opens with no signal: the home page, the rules and the score pad. The entry comes first. */
const OFFLINE_MODULES = [
  /\/src\/main\.tsx$/,
  /\/src\/games\/[^/]+\/art\/cover\.ts$/,
  /\/src\/pages\/rules-page\.tsx$/,
  /\/src\/games\/[^/]+\/pages\.tsx?$/,
  /\/src\/pages\/pad-page\.tsx$/,
  /\/src\/games\/[^/]+\/pad\//,
  /\/node_modules\/zzfx\//,
];
const INVITE_MODULES = [/\/src\/pages\/table\/table-page\.tsx$/];
const PUBLIC_FILES = ['browser-check.js', 'icon-192.png', 'manifest.webmanifest'];

/** Writes offline.json, the list of files that the service worker keeps. It puts its own language for `{language}`. */
export function offlineList(): Plugin {
  return {
    name: 'offline-list',
    generateBundle: {
      // After Vite has taken out the chunks that hold only styles.
      order: 'post',
      handler(_options, bundle) {
        const source = JSON.stringify([...filesNeededBy(OFFLINE_MODULES, bundle), ...PUBLIC_FILES]);
        this.emitFile({ type: 'asset', fileName: 'offline.json', source });
      },
    },
  };
}

/** Lists in the page what an invite needs, so that the server can have a browser fetch it all at once. */
export function invitePreloads(): Plugin {
  return {
    name: 'invite-preloads',
    transformIndexHtml: {
      order: 'post',
      handler(html, { bundle }) {
        const files = bundle ? [...filesNeededBy(INVITE_MODULES, bundle)] : [];
        const wanted = files.filter((file) => /\.(js|css|json)$/.test(file) && !html.includes(file));
        // The table's own script is the largest. Asked for last, it arrives while the entry is already running.
        const content = wanted.reverse().join(' ');
        return [{ tag: 'meta', attrs: { name: 'invite-files', content }, injectTo: 'head' }];
      },
    },
  };
}

function filesNeededBy(modules: readonly RegExp[], bundle: Rollup.OutputBundle): Set<string> {
  const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
  const roots = modules.flatMap((pattern) => {
    const found = chunks.filter(({ moduleIds }) => moduleIds.some((id) => pattern.test(id)));
    if (found.length === 0) throw new Error(`No module matches ${pattern}.`);
    return found;
  });
  const needed = new Set(roots);
  // A loop over a set also visits what is added on the way.
  for (const { imports } of needed) {
    for (const chunk of chunks) if (imports.includes(chunk.fileName)) needed.add(chunk);
  }
  const folder = wordsFolder();
  return new Set(
    [...needed].flatMap(({ fileName, moduleIds, viteMetadata }) => [
      fileName,
      ...moduleIds.flatMap(wordsFileOf).map((name) => `${folder}{language}/${name}.json`),
      ...(viteMetadata?.importedCss ?? []),
      ...(viteMetadata?.importedAssets ?? []),
    ]),
  );
}
