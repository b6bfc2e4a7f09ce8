/** The Endesga 32 palette, by ENDESGA, as 0xRRGGBB. */
export const colours = {
  white: 0xffffff,
  silver: 0xc0cbdc,
  steel: 0x8b9bb4,
  slate: 0x5a6988,
  dusk: 0x3a4466,
  night: 0x262b44,
  ink: 0x181425,
  yellow: 0xfee761,
  amber: 0xfeae34,
  orange: 0xf77622,
  copper: 0xd77643,
  rust: 0xbe4a2f,
  pink: 0xf6757a,
  neon: 0xff0044,
  red: 0xe43b44,
  crimson: 0xa22633,
  magenta: 0xb55088,
  plum: 0x68386c,
  cream: 0xead4aa,
  peach: 0xe8b796,
  sand: 0xe4a672,
  tan: 0xc28569,
  clay: 0xb86f50,
  brown: 0x733e39,
  umber: 0x3e2731,
  lime: 0x63c74d,
  green: 0x3e8948,
  forest: 0x265c42,
  teal: 0x193c3e,
  cyan: 0x2ce8f5,
  blue: 0x0099db,
  navy: 0x124e89,
} as const;

/** What each character of a text sprite stands for: 0xRRGGBB, or 0xAARRGGBB to be partly clear. */
export type Palette = Readonly<Record<string, number>>;

/** One character for each colour. Each line is a ramp from light to dark. */
// biome-ignore format: one ramp to a line
export const palette: Palette = {
  w: colours.white, 1: colours.silver, 2: colours.steel, 3: colours.slate, 4: colours.dusk, 5: colours.night, k: colours.ink,
  y: colours.yellow, a: colours.amber, o: colours.orange, c: colours.copper, u: colours.rust,
  p: colours.pink, n: colours.neon, r: colours.red, R: colours.crimson, m: colours.magenta, P: colours.plum,
  e: colours.cream, f: colours.peach, s: colours.sand, t: colours.tan, d: colours.clay, D: colours.brown, U: colours.umber,
  g: colours.lime, G: colours.green, F: colours.forest, T: colours.teal,
  i: colours.cyan, b: colours.blue, B: colours.navy,
};
