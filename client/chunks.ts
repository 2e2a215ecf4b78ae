import type { Rolldown } from 'vite';

const ENTRY = /\/client\/index\.html$/;
const LOBBY = /\/pages\/lobby\/lobby\.tsx$/;
const SCREENS = /\/games\/[^/]+\/screen\.tsx?$/;
const TABLE = /\/pages\/table\/table-page\.tsx$/;
const COVERS = /\/art\/cover\.ts$/;
const WORDS = /\bwords:/;
const TALES_RULES = /\/shared\/src\/games\/skull-tales\//;
const TALES_SCREEN = /\/skull-tales\/screen\.tsx?$/;
const OFFLINE_PAGES = /\/(rules-page|pad-page)\.tsx$|\/games\/[^/]+\/pages\.tsx?$/;

/**
 * Left alone, the home page and a table would be dozens of small files, and on a slow line each six of them cost a round
 * trip. The little that lighter pages share with a table goes with the entry, so that they do not fetch the rest.
 */
export const CHUNKS: Rolldown.CodeSplittingGroup[] = [
  {
    debugName: 'pages',
    name(id, context) {
      const isFor = (root: RegExp): boolean => isNeededBy(root, id, context);
      if (isFor(ENTRY)) return 'app';
      if (isFor(TABLE)) return isFor(COVERS) || isFor(OFFLINE_PAGES) ? 'app' : 'table-page';
      return isFor(LOBBY) && !isFor(OFFLINE_PAGES) && !isFor(SCREENS) ? 'lobby' : null;
    },
    includeDependenciesRecursively: false,
  },
  {
    debugName: 'tales-rules',
    name(id, context) {
      const isForPlay = TALES_RULES.test(id) && isNeededBy(TALES_SCREEN, id, context);
      return isForPlay && !isNeededBy(OFFLINE_PAGES, id, context) ? 'tales-rules' : null;
    },
    includeDependenciesRecursively: false,
  },
  {
    debugName: 'art',
    name: (id, context) => (!COVERS.test(id) && !WORDS.test(id) && isNeededBy(COVERS, id, context) ? 'art' : null),
    includeDependenciesRecursively: false,
  },
];

function isNeededBy(root: RegExp, id: string, context: Rolldown.ChunkingContext): boolean {
  const importers = new Set([id]);
  // A loop over a set also visits what is added on the way.
  for (const module of importers) {
    if (root.test(module)) return true;
    for (const importer of context.getModuleInfo(module)?.importers ?? []) importers.add(importer);
  }
  return false;
}
