import { defaultClientConditions, defineConfig } from 'vite';
import { libraryCopies } from './scripts/library-copies.ts';
import { OFFLINE_SCRIPT, PLAYGROUND_FOLDER, playground } from './scripts/playground/plugin.ts';
import { serviceWorker } from './scripts/service-worker.ts';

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
  plugins: [playground(), libraryCopies, serviceWorker({ leaveOut: PLAYGROUND_FOLDER, script: OFFLINE_SCRIPT })],
});
