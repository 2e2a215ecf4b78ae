import { defineConfig, type Plugin } from 'vite';
import { CHUNKS } from './chunks.ts';
import { glyphs } from './glyph-plugin.ts';
import { invitePreloads, offlineList } from './file-lists-plugin.ts';
import { words } from './words-plugin.ts';

/** Pixi brings its loader of sprite sheets along unasked, but every picture here is painted. */
const noSpriteSheets: Plugin = {
  name: 'no-sprite-sheets',
  load: (id) => (id.endsWith('/pixi.js/lib/spritesheet/init.mjs') ? '' : null),
};

export default defineConfig({
  plugins: [glyphs(), words(), noSpriteSheets, offlineList(), invitePreloads()],
  build: {
    // The oldest browsers that work. public/browser-check.js turns older ones away, and index.html names these.
    target: ['chrome111', 'edge111', 'firefox121', 'safari16.4', 'ios16.4'],
    // The content security policy allows no fonts or scripts in `data:` addresses.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    rolldownOptions: { preserveEntrySignatures: false, output: { codeSplitting: { groups: CHUNKS } } },
  },
});
