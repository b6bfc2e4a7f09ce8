import { fileName } from '../program/sources.ts';

const KINDS = {
  picture: /\.(png|jpe?g|webp|avif|gif|bmp|svg)$/i,
  sound: /\.(mp3|ogg|opus|wav|m4a|aac|flac|webm)$/i,
  font: /\.(woff2?|ttf|otf)$/i,
  map: /\.(tmx|tmj|ldtk)$/i,
  /** A sprite sheet's descriptor, or a map or tile set that was saved under a general name. */
  data: /\.(json|xml|atlas|plist|txt)$/i,
} as const;

export function kindOf(path: string): keyof typeof KINDS | undefined {
  return (Object.keys(KINDS) as (keyof typeof KINDS)[]).find((kind) => KINDS[kind].test(path));
}

/** The module that a map or a sheet is imported as. */
export function modulePathOf(path: string): string {
  return path.replace(/\.\w+$/, '.ts');
}

/** The code that uses a file, given the code of its module if it has one. */
export function usageOf(path: string, module: string | undefined): string | undefined {
  const address = `new URL('./${fileName(path)}', import.meta.url).href`;
  const name = `'${fileName(path).replace(/\.\w+$/, '')}'`.replace(/^'([a-z]\w*)'$/i, '$1');
  const kind = kindOf(path);
  if (kind === 'picture')
    return `import { pictureFile } from 'oraksil/browser';\n\nart: { ${name}: pictureFile(${address}) },`;
  if (kind === 'font')
    return `import { fontFile } from 'oraksil/browser';\n\nfont: fontFile(${address}, { size: 16, smooth: true }),`;
  if (kind === 'sound') return `sounds: { ${name}: { file: ${address} } },`;
  const exported = module?.match(/(?<=^export const )(map|levels|frames|sprites|tags)\b/gm);
  return exported ? `import { ${exported.join(', ')} } from './${modulePathOf(fileName(path))}';` : undefined;
}
