import { createHash } from 'node:crypto';
import type { Plugin } from 'vite';
import { bundled, bundleOf, LOCALES, nameOfLanguage, readLanguages, type Language } from './languages.ts';

/** Rollup's mark for a module that is not a file. */
const VIRTUAL = '\0words:';
const ENGLISH_FILE = /\/locales\/en\/(.+)\.json$/;

/** The name of the served file that holds the words for which a module stands, if it does. */
export function wordsFileOf(moduleId: string): string[] {
  const name = moduleId.slice(VIRTUAL.length);
  return moduleId.startsWith(VIRTUAL) ? [bundleOf(name) ?? name] : [];
}

/** Its name holds a hash of every word, so that browsers may keep its files for ever. */
export function wordsFolder(languages: readonly Language[] = readLanguages()): string {
  const served = JSON.stringify(languages.map(({ code, files }) => [code, bundled(files)]));
  return `assets/words-${createHash('sha256').update(served).digest('hex').slice(0, 8)}/`;
}

/**
 * Keeps words out of the code, so that a browser fetches only its own language. An import from `locales/en` gives just
 * the file's name, and each language's files are written beside the code.
 */
export function words(): Plugin {
  return {
    name: 'words',
    enforce: 'pre',
    resolveId(id) {
      const name = ENGLISH_FILE.exec(id)?.[1];
      return name === undefined ? null : VIRTUAL + name;
    },
    load(id) {
      if (!id.startsWith(VIRTUAL)) return null;
      const name = id.slice(VIRTUAL.length);
      const bundle = bundleOf(name);
      return `export default ${JSON.stringify({ $file: bundle === undefined ? name : `${bundle}#${name}` })};`;
    },
    transformIndexHtml(html) {
      const languages = readLanguages();
      const attrs = {
        name: 'languages',
        content: languages.map(({ code }) => code).join(' '),
        // A browser could name them itself, but loading its tables for that would hold up the first screen.
        'data-names': languages.map(({ code }) => nameOfLanguage(code)).join('|'),
        'data-folder': wordsFolder(languages),
      };
      // With no script to choose a language, it is said in all of them.
      const children = languages.map(({ code, files }) => ({
        tag: 'p',
        attrs: { lang: code },
        children: String(files.browser?.noScript),
      }));
      return {
        html,
        tags: [
          { tag: 'meta', attrs, injectTo: 'head' },
          { tag: 'noscript', children, injectTo: 'body-prepend' },
        ],
      };
    },
    generateBundle() {
      for (const [fileName, source] of servedFiles()) this.emitFile({ type: 'asset', fileName, source });
    },
    configureServer({ middlewares, watcher, ws }) {
      let served = servedFiles();
      watcher.on('all', (_event, file) => {
        if (!file.startsWith(LOCALES)) return;
        try {
          served = servedFiles();
          ws.send({ type: 'full-reload' });
        } catch (fault) {
          console.error(fault);
        }
      });
      middlewares.use((request, response, next) => {
        const source = served.get(request.url?.slice(1) ?? '');
        if (source === undefined) next();
        else response.setHeader('Content-Type', 'application/json').end(source);
      });
    },
  };
}

/** By their paths on the site. */
function servedFiles(): Map<string, string> {
  const languages = readLanguages();
  const folder = wordsFolder(languages);
  return new Map(
    languages.flatMap(({ code, files }) => [
      ...Object.entries(bundled(files)).map(
        ([name, file]) => [`${folder}${code}/${name}.json`, JSON.stringify(file)] as const,
      ),
      [`alerts/${code}.json`, JSON.stringify({ language: code, ...files.worker, titles: titlesIn(files) })] as const,
    ]),
  );
}

/** The games' titles by their ids, for the service worker. It outlives a build, so its words have a fixed path. */
function titlesIn(files: Language['files']): Record<string, unknown> {
  const listings = Object.entries(files).filter(([name]) => name.endsWith('/listing'));
  return Object.fromEntries(listings.map(([name, { title }]) => [name.replace('/listing', ''), title]));
}
