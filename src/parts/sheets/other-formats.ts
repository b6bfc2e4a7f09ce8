const EXPORT = 'Export the sheet as JSON Hash, JSON Array or Starling XML.';

/** What packers and editors write that is not read: how to know it, what it is, and what to do. */
const OTHER_FORMATS: readonly (readonly [RegExp, string, string?])[] = [
  [/^:format=\d+/m, 'a Unity sprite sheet'],
  [/^\{[^[]*"textures"\s*:\s*\[[^[]*"sprites"\s*:/, 'a Godot sprite sheet'],
  [/^\{\s*"file"\s*:/, 'an Egret sprite sheet'],
  [/"frames"\s*:\s*\[\s*\[|^\{\s*"images"\s*:\s*\[\s*"/, 'a CreateJS sprite sheet'],
  [/^\[\s*\{\s*"name"\s*:/, "a plain JSON list of sprites, as Leshy's", 'Export the sheet as JSON-TP-Hash, or as XML.'],
  [/^\{\s*"skeleton"\s*:/, 'a Spine skeleton', 'Use the .atlas file that was exported with it.'],
  [/^\{\s*"ATLAS"\s*:/, 'an Adobe Animate texture atlas', 'Use Generate Sprite Sheet, with JSON or Starling.'],
  [/<struct type="Settings">/, 'a TexturePacker project', 'Publish it as JSON Hash, and use that file.'],
  [/^[^<]*background(?:-position)?\s*:/, 'a CSS sprite sheet'],
  [/^[^\n{<]{1,200}[=,] *\d+(?:[ ,]+\d+){3} *(?:[\r\n]|$)/, "a plain text list of sprites, as ShoeBox's or Leshy's"],
];
/** Every one of them shows itself within this many characters. */
const OPENING = 4000;

/** Says what a descriptor is and what to export instead, if it is of a known format that is not read. */
export function adviceOnFormat(text: string): string | undefined {
  const opening = text.trimStart().slice(0, OPENING);
  const [, format, advice = EXPORT] = OTHER_FORMATS.find(([signature]) => signature.test(opening)) ?? [];
  return format && `This is ${format}, which Oraksil does not read. ${advice}`;
}
