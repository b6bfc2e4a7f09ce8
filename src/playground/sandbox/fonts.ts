import type { Connection } from './loader.ts';

/** Adds the library's font, whose files come from the page. A slice with a range is fetched only when text needs it. */
export async function addFonts({ fonts, fetchFile }: Connection): Promise<void> {
  for (const { family, url, unicodeRange } of fonts) {
    const add = async (): Promise<void> => {
      const face = new FontFace(family, `url("${URL.createObjectURL(await fetchFile(url))}")`, { unicodeRange });
      document.fonts.add(face);
      await face.load();
    };
    if (!unicodeRange) {
      await add();
      continue;
    }
    // The browser tries to load this face when text needs its letters. It fails, which is the sign to fetch the real one.
    const placeholder = new FontFace(family, 'local("Oraksil placeholder")', { unicodeRange });
    document.fonts.add(placeholder);
    placeholder.loaded.catch(add);
  }
}
