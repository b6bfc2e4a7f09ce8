import { defineConfig } from 'vite';

// Relative paths let the build work from any folder of any host: itch.io, GitHub Pages or your own.
export default defineConfig({ base: './', build: { assetsInlineLimit: 0 } });
