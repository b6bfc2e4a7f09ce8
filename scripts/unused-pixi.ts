import type { Plugin } from 'rolldown';

/** Extensions that PixiJS always registers and the renderer never uses. Each is a class, in a file of its name. */
const UNUSED_EXTENSION =
  /pixi\.js\/.*\/(VideoSource|AlphaMask|AlphaMaskPipe|ExtractSystem|GenerateTextureSystem)\.mjs$/;

/** The code that takes the place of an unused module. */
function standInFor(path: string): string | undefined {
  if (path.endsWith('pixi.js/lib/spritesheet/init.mjs')) return '';
  if (path.endsWith('colord/plugins/names.mjs')) return 'export default function () {}';
  const [, name] = UNUSED_EXTENSION.exec(path) ?? [];
  return name && `export class ${name} { static extension = 'unused'; }`;
}

/** Leaves PixiJS's sprite sheets, videos, masks and colour names out of a bundle. */
export const leaveOutUnusedPixi: Plugin = {
  name: 'leave-out-unused-pixi',
  load: (id) => standInFor(id.replaceAll('\\', '/')),
};
