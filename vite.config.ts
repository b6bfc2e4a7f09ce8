import { defaultClientConditions, defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { libraryCopies } from './scripts/library-copies.ts';
import { OFFLINE_SCRIPT, PLAYGROUND_FOLDER, playground } from './scripts/playground/plugin.ts';

export default defineConfig({
  root: 'src/site',
  base: './',
  resolve: { conditions: ['source', ...defaultClientConditions] },
  // Inlined files would need `data:` in a Content-Security-Policy.
  build: {
    outDir: '../../dist/site',
    emptyOutDir: true,
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
    // The type checker's worker holds all of TypeScript.
    chunkSizeWarningLimit: 8000,
  },
  plugins: [
    playground(),
    libraryCopies,
    VitePWA({
      injectRegister: false,
      workbox: {
        globPatterns: ['**/*.{html,js,css,png,woff2}'],
        globIgnores: [`${PLAYGROUND_FOLDER}/**`, OFFLINE_SCRIPT],
        importScripts: [OFFLINE_SCRIPT],
        clientsClaim: true,
        // Routes are in the hash, so no other path is ours. A fallback would hide other sites under this folder.
        navigateFallback: null,
        ignoreURLParametersMatching: [/./],
      },
      manifest: {
        name: 'Oraksil 오락실',
        short_name: 'Oraksil',
        description: 'Five arcade games with replays, ghosts and challenge links',
        background_color: '#181425',
        theme_color: '#181425',
        icons: [192, 512].map((side) => ({
          src: `icon-${side}.png`,
          sizes: `${side}x${side}`,
          type: 'image/png',
          purpose: 'any maskable',
        })),
      },
    }),
  ],
});
