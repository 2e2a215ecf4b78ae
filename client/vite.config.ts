import { defineConfig } from 'vite';
import { glyphs } from './glyph-plugin.ts';

export default defineConfig({
  plugins: [glyphs()],
  build: {
    // The content security policy allows no fonts or scripts in `data:` addresses.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
  },
});
