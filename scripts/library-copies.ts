import type { Plugin } from 'vite';

/**
 * A module is in one chunk, with all that any part of the site uses of it. So these parts get copies of their own of
 * some libraries, or what only they use of them would go into the home page.
 */
const PARTS = { playground: /src[/\\]playground[/\\]/, writing: /replay[/\\]write\.ts$|sheets[/\\]packed\.ts$/ };
const LIBRARIES = { playground: /^(fflate|valibot|@scure\/base)$/, writing: /^fflate$/ };

export const libraryCopies: Plugin = {
  name: 'library-copies',
  apply: 'build',
  resolveId: {
    order: 'pre',
    filter: { id: LIBRARIES.playground },
    async handler(id, importer = ''): Promise<string | undefined> {
      const part = (['playground', 'writing'] as const).find(
        (name) => PARTS[name].test(importer) && LIBRARIES[name].test(id),
      );
      return part && `${(await this.resolve(id, importer))?.id}?copy=${part}`;
    },
  },
};
