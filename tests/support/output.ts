import { join } from 'node:path';
import { build, defaultClientConditions } from 'vite';
import { useArcade } from './arcade.ts';
import { useFolder } from './command.ts';

export const WITHOUT_WEBGL = () => {
  const real = HTMLCanvasElement.prototype.getContext;
  HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
    return kind === '2d' ? real.call(this, kind, ...rest) : null;
  };
};

/** Serves the page in `output/`. */
export function useOutputPage(pages = {}) {
  const { path: outDir } = useFolder();
  const folders = async () => {
    await build({
      root: join(import.meta.dirname, 'output'),
      configFile: false,
      base: './',
      logLevel: 'error',
      resolve: { conditions: ['source', ...defaultClientConditions] },
      build: { outDir, assetsInlineLimit: 0 },
    });
    return { '/output/': outDir };
  };
  return useArcade(folders, { pages });
}
