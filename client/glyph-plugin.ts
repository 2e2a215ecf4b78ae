import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import svgPath from 'svgpath';
import type { Plugin } from 'vite';

const PREFIX = 'glyph:';
/** Rollup's mark for a module that is not a file. */
const VIRTUAL = '\0';
/** A glyph is 512 units across, so rounding moves a point by under a pixel. It saves half of their bytes. */
const DECIMALS = 0;

type IconSet = Readonly<Record<string, { readonly body: string } | undefined>>;

function readIcons(): IconSet {
  const file = createRequire(import.meta.url).resolve('@iconify-json/game-icons/icons.json');
  return (JSON.parse(readFileSync(file, 'utf8')) as { icons: IconSet }).icons;
}

/**
 * Lets `import anchor from 'glyph:anchor'` give the SVG path of one of the game-icons. The set is several megabytes;
 * this way each chunk ships only the glyphs that it draws.
 */
export function glyphs(): Plugin {
  let icons: IconSet | undefined;
  return {
    name: 'glyphs',
    resolveId: (id) => (id.startsWith(PREFIX) ? VIRTUAL + id : null),
    load(id) {
      if (!id.startsWith(VIRTUAL + PREFIX)) return null;
      const name = id.slice((VIRTUAL + PREFIX).length);
      icons ??= readIcons();
      const path = icons[name]?.body.match(/ d="([^"]+)"/)?.[1];
      if (path === undefined) this.error(`game-icons has no glyph called "${name}".`);
      return `export default ${JSON.stringify(svgPath(path).round(DECIMALS).toString())};`;
    },
  };
}
