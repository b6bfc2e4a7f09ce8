import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { pixels } from 'oraksil';
import { cutFrames, readBulletML, readSpriteSheet } from 'oraksil/parts';
import { describe, expect, test } from 'vitest';
import { anyDamage, SEEDED, thrownBy } from '../support/runs.ts';
import { FLAG, FRAMES, HASH, IMAGE, SHEETS, XML } from '../support/sheet.ts';

const sample = (name) => readFileSync(join(SHEETS, name), 'utf8');
const DOT = pixels('y');
const listed = (...names) => names.map((filename) => ({ filename, ...FRAMES[filename] }));
const dict = (entries) =>
  `<dict>${Object.entries(entries)
    .map(([key, value]) => `<key>${key}</key>\n${value.startsWith('<') ? value : `<string>${value}</string>`}`)
    .join('\n')}</dict>`;
const plist = (flag, dot) =>
  `<?xml version="1.0"?>\n<!DOCTYPE plist PUBLIC "-//Apple//DTD PLIST 1.0//EN" "PropertyList-1.0.dtd">\n<plist version="1.0">${dict(
    { frames: dict({ flag: dict(flag), 점: dict(dot) }), metadata: dict({ textureFileName: '깃발.png' }) },
  )}</plist>`;
const generic = (comment, size) =>
  `<!-- ${comment} -->\n<?xml version="1.0"?>\n<TextureAtlas><sprite n="flag" x="0" y="0" ${size} oX="1" oY="1" oW="5" oH="4" r="y"/><sprite n="점" x="2" y="0" w="1" h="1"/></TextureAtlas>`;

/** The flag turned anticlockwise, as libGDX and Spine store it. */
const ANTICLOCKWISE = pixels('g.y r.. rb.');
const OLD_ATLAS = `
깃발.png
size: 3,3
format: RGBA8888
filter: Nearest,Nearest
repeat: none
flag
  rotate: true
  xy: 0, 0
  size: 3, 2
  orig: 5, 4
  offset: 1, 1
  index: -1
점
  rotate: false
  xy: 2, 0
  size: 1, 1
  orig: 1, 1
  offset: 0, 0
  index: -1
`;
const ATLAS =
  '깃발.png\nsize:3,3\nfilter:Linear,Linear\nflag\nbounds:0,0,3,2\noffsets:1,1,5,4\nrotate:90\n점\nbounds:2,0,1,1\n';
const FORMS = [
  ['Phaser 3', JSON.stringify({ textures: [{ image: '깃발.png', frames: listed('flag', '점') }] }, null, 1), IMAGE],
  ["ShoeBox's JSON, whose lists end in a comma", HASH.replace(/\}\n {2}\},/, '},\n  },'), IMAGE],
  ['XML with comments before its declaration', `<!--\nMade by <a packer>\n-->\n<!-- 2 -->\n${XML}`, IMAGE],
  ["TexturePacker's generic XML", generic('TexturePacker', 'w="2" h="3"'), IMAGE],
  ["Free texture packer's XML", generic('free-tex-packer-core', 'w="3" h="2"'), IMAGE],
  [
    'Cocos2d format 2',
    plist(
      { frame: '{{0,0},{3,2}}', offset: '{0,0}', rotated: '<true/>', sourceSize: '{5,4}' },
      { frame: '{{2,0},{1,1}}' },
    ),
    IMAGE,
  ],
  [
    'Cocos2d format 3',
    plist(
      {
        textureRect: '{{0, 0}, {3, 2}}',
        spriteOffset: '{0, 0}',
        textureRotated: '<true/>',
        spriteSourceSize: '{5, 4}',
      },
      { textureRect: '{{2,0},{1,1}}', aliases: '<array/>', textureRotated: '<false/>' },
    ),
    IMAGE,
  ],
  ['the older libGDX atlas', OLD_ATLAS, ANTICLOCKWISE],
  ['the Spine 4 atlas', ATLAS, ANTICLOCKWISE],
];

describe.each(FORMS)('%s', (_, text, image) => {
  test('gives a trimmed, rotated frame upright and whole, however the file was saved', () => {
    const sheet = readSpriteSheet(text);
    expect([sheet.frames.map(({ name }) => name), cutFrames(sheet, image)]).toEqual([
      ['flag', '점'],
      [FLAG, DOT],
    ]);
    for (const ending of ['\r\n', '\r', ' \n'])
      expect(readSpriteSheet(`\ufeff${text.replaceAll('\n', ending)}${ending}`)).toEqual(sheet);
  });

  test('ends in a sheet or a message after any damage', () => {
    fc.assert(
      fc.property(anyDamage(text), (damaged) => {
        const error = thrownBy(() => readSpriteSheet(damaged));
        expect(error?.name ?? 'Mistake', String(error)).toBe('Mistake');
      }),
      { ...SEEDED, numRuns: 200 },
    );
  });
});

test('a comment before the declaration moves no line number, in a sheet or a pattern', () => {
  expect(readSpriteSheet(sample('Starling.xml')).frames[1]).toMatchObject({ rotated: true, offset: { x: 2, y: 2 } });
  expect(() => readBulletML('<!-- a\nb -->\n<?xml version="1.0"?>\n<bulletml>\n<oops/></bulletml>')).toThrow(/line 5/);
});

test("a Cocos2d offset is from the centre and an atlas's from the bottom, and both point up", () => {
  const cocos = plist(
    { textureRect: '{{0,0},{3,2}}', spriteOffset: '{-0.5,1.5}', spriteSourceSize: '{6,9}' },
    { textureRect: '{{2,0},{1,1}}', aliases: '<array><string>dot</string></array>' },
  );
  const [flag, ...dots] = readSpriteSheet(cocos).frames;
  expect([flag.offset, dots.map(({ name }) => name)]).toEqual([{ x: 1, y: 2 }, ['점', 'dot']]);
  expect(readSpriteSheet('a.png\nflag\nbounds:0,0,3,2\noffsets:1,5,6,9').frames[0].offset).toEqual({ x: 1, y: 2 });
});

test.each([
  [180, pixels('..b grr')],
  [270, pixels('br .r .g')],
])('a region turned %i degrees anticlockwise comes out upright', (degrees, image) => {
  expect(cutFrames(readSpriteSheet(`a.png\nflag\nbounds:0,0,3,2\nrotate:${degrees}`), image)).toEqual([
    pixels('rrg b..'),
  ]);
});

test("an atlas's regions of one name are an animation, in the order of their index", () => {
  const { frames, tags } = readSpriteSheet('a.png\nrun\nindex:10\nbounds:0,0,1,1\nrun\nindex:2\nbounds:1,0,1,1');
  expect([frames.map(({ name }) => name), tags]).toMatchObject([['run_10', 'run_2'], [{ name: 'run', order: [1, 0] }]]);
});

test("Free texture packer's atlas is turned clockwise, as its Starling export is, and a note says what it lost", () => {
  const [atlas, starling] = ['Spine.atlas', 'Starling.xml'].map((name) => readSpriteSheet(sample(name)));
  const placeless = ({ frames }) => frames.map(({ offset, ...frame }) => frame);
  expect([placeless(atlas), atlas.notes]).toEqual([placeless(starling), [expect.stringMatching(/as JSON Hash/)]]);
});

test.each([
  [
    'Phaser 3',
    JSON.stringify({
      textures: [
        { image: 'a.png', frames: listed('flag') },
        { image: 'b.png', frames: listed('점') },
      ],
    }),
    IMAGE,
  ],
  ['atlas', ATLAS.replace('깃발', 'a').replace('점', '\nb.png\nsize:3,1\n점'), ANTICLOCKWISE],
])('%s: each page is cut from its own image', (_, text, first) => {
  const sheet = readSpriteSheet(text);
  expect([sheet.image, sheet.moreImages, cutFrames(sheet, first, pixels('..w'))]).toEqual([
    'a.png',
    ['b.png'],
    [FLAG, pixels('w')],
  ]);
  expect(() => cutFrames(sheet, first)).toThrow(/"점" is on page 2/);
});

test.each([
  ['#\n:format=40300\n:texture=a.png\n\na;1;1;2;2', /a Unity sprite sheet.*JSON Hash/],
  ['{"textures": [{"image": "a.png", "sprites": [{"filename": "a"}]}]}', /a Godot sprite sheet.*JSON Hash/],
  ['{"file": "a.png", "frames": {"a": {"x": 0, "y": 0, "w": 1, "h": 1}}}', /an Egret sprite sheet/],
  ['{"images": ["a.png"], "frames": [[0, 0, 1, 1]]}', /a CreateJS sprite sheet/],
  ['[{"name": "a", "x": 0, "y": 0, "width": 1, "height": 1}]', /Leshy's.*JSON-TP-Hash/],
  ['{"skeleton": {"spine": "4.1"}, "bones": []}', /Spine skeleton.*\.atlas/],
  ['.a { background: url(a.png) -1px -1px; }', /a CSS sprite sheet/],
  ['a.png = 0 0 16 16\nb.png = 16 0 16 16', /plain text list/],
  ['a,0,0,16,16', /plain text list/],
  [plist({ x: '<real>0</real>' }, {}), /UIKit.*JSON Hash/],
  [`// art\n${HASH}`, /text before its JSON: "\/\/ art/],
  ['hello', /not JSON, XML or a libGDX atlas/],
  [ATLAS.replace('2,0,1,1', '2,0,1'), /region "점" at line 8 has a bad bounds/],
  [ATLAS.replace('rotate:90', 'rotate:45'), /region "flag" at line 4 has a bad rotate/],
  [
    JSON.stringify({ frames: FRAMES, animations: { spin: ['gone'] }, meta: { related_multi_packs: ['b.json'] } }),
    /one file of a multipack/,
  ],
])('what is not read is named, with what to do: %#', (text, message) => {
  expect(() => readSpriteSheet(text)).toThrow(message);
});

describe("Aseprite's tags", () => {
  const exported = (names, tags, meta) =>
    JSON.stringify({
      frames: names.map((filename) => ({ filename, ...FRAMES.점 })),
      meta: { frameTags: Object.entries(tags).map(([name, [from, to]]) => ({ name, from, to })), ...meta },
    });
  const played = (text) => {
    const { frames, tags } = readSpriteSheet(text);
    return Object.fromEntries(tags.map(({ name, order }) => [name, order.map((at) => frames[at].name).join()]));
  };
  const usual = (...names) => names.map((name) => `h ${name}.ase`);

  test('a frame that "Ignore Empty" left out plays clear, and moves no other', () => {
    const text = sample('hero.json');
    const sheet = readSpriteSheet(text);
    expect(played(text)).toEqual({ blink: 'hero 0.aseprite,(empty),hero 2.aseprite', idle: 'hero 3.aseprite' });
    expect(sheet.notes).toEqual([expect.stringMatching(/"Ignore Empty" left frames out of "blink"/)]);
    expect(cutFrames(sheet, pixels(`${'w'.repeat(16)} `.repeat(4).trim())).at(-1)).toEqual(
      pixels('.... .... .... ....'),
    );
  });

  test.each([
    ['an empty first frame', usual(1, 2, 3), { a: [0, 1], b: [2, 2] }, { a: '(empty),h 1.ase', b: 'h 2.ase' }],
    ['empty frames at the end too', usual(0, 2), { a: [2, 3] }, { a: 'h 2.ase,(empty)' }],
    ['a gap outside every tag', usual(0, 5, 6), { a: [5, 6] }, { a: 'h 5.ase,h 6.ase' }],
    ['names that are only numbers', ['0', '2'], { a: [1, 2] }, { a: '(empty),2' }],
    ['numbers written as text', usual(0, 1), { a: ['1', '1'] }, { a: 'h 1.ase' }],
    ['{frame001}', ['h001', 'h002'], { a: [1, 1] }, { a: 'h002' }],
    ['one name for every frame', ['h', 'h'], { a: [0, 1] }, { a: 'h,h' }],
    [
      'split tags, with untagged and empty frames',
      [...usual('#a 0', '#a 2'), 'h #b.ase'],
      { a: [2, 4], b: [7, 7], c: [8, 9] },
      { a: 'h #a 0.ase,(empty),h #a 2.ase', b: 'h #b.ase' },
    ],
    [
      'split layers',
      usual('(x) 1', '(y) 0', '(y) 1'),
      { a: [0, 1] },
      { a: '(empty),h (x) 1.ase', 'a (x)': '(empty),h (x) 1.ase', 'a (y)': 'h (y) 0.ase,h (y) 1.ase' },
    ],
    [
      'split layers and tags',
      usual('(x) #a 0', '(x) #a 1', '(y) #a 0', '(y) #a 1'),
      { a: [3, 4] },
      {
        a: 'h (x) #a 0.ase,h (x) #a 1.ase',
        'a (x)': 'h (x) #a 0.ase,h (x) #a 1.ase',
        'a (y)': 'h (y) #a 0.ase,h (y) #a 1.ase',
      },
    ],
    ['{tag}:{tagframe}', ['a:0', 'a:2', 'b:0'], { a: [0, 2], b: [3, 3] }, { a: 'a:0,(empty),a:2', b: 'b:0' }],
    ['{tag}_{frame}', ['a_0', 'a_2', 'b_4'], { a: [0, 2], b: [3, 4] }, { a: 'a_0,(empty),a_2', b: '(empty),b_4' }],
    ['tags inside tags', ['a_0', 'b_0', 'a_2'], { a: [0, 2], b: [1, 1] }, { a: 'a_0,b_0,a_2', b: 'b_0' }],
    [
      'several files, named by tag',
      ['run_0', 'run_1', 'run fast_0', 'run fast_1'],
      { run: [0, 1], 'run fast': [0, 1] },
      { run: 'run_0,run_1', 'run fast': 'run fast_0,run fast_1' },
    ],
  ])('play the right frames with %s', (_, names, tags, expected) => {
    expect(played(exported(names, tags))).toEqual(expected);
  });

  test('are taken as they are from the versions that moved them', () => {
    expect(played(exported(usual(0, 2), { a: [0, 1] }, { version: '1.2.25-x64' }))).toEqual({ a: 'h 0.ase,h 2.ase' });
  });

  test('"Merge Duplicates" shares an area, and loses no step', () => {
    const sheet = readSpriteSheet(exported(usual(0, 1, 2), { a: [0, 2] }));
    expect([sheet.tags[0].order, sheet.notes, cutFrames(sheet, IMAGE)]).toEqual([
      [0, 1, 2],
      undefined,
      [DOT, DOT, DOT],
    ]);
  });

  test.each([
    [exported(['h1', 'h3'], { a: [0, 1] }), /numbered 1 to 3 with some left out.*"Ignore Empty"/],
    [exported(usual(0, 1), { a: [0, 2] }), /"a" runs from frame 0 to 2, of 2.*"Ignore Empty"/],
    [exported(['a_1', 'a_2', 'b_1'], { a: [0, 2], b: [3, 3] }), /"a" has 3 frames, and 2 are named after it/],
    [exported(['renamed', ...usual(2, 3)], { a: [0, 1] }), /frames "h" skip some.*"Ignore Empty"/],
    [exported(['cat 0.ase', 'dog 0.ase'], { a: [0, 0], b: [0, 0] }), /several files/],
    [HASH.replace('"점"', '"flag"').replace('"to": 1', '"to": 0'), /have one name.*\{frame\}/],
  ])('that cannot be placed are refused, with the cause: %#', (text, message) => {
    expect(() => readSpriteSheet(text)).toThrow(message);
  });
});
