import { reimportOnSave } from 'oraksil/vite';
import { defineConfig } from 'vite';

export default defineConfig({
  // Relative paths let the build work from any folder of any host: itch.io, GitHub Pages or your own.
  base: './',
  build: { assetsInlineLimit: 0 },
  // Under `npm run dev`, a map or a sprite sheet that you save is imported again, and shows at once.
  plugins: [reimportOnSave()],
});
