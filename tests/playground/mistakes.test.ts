import { expect, test } from 'vitest';
import { MISTAKES } from '../../src/playground/program/problem.ts';
import { explain } from '../../src/playground/words/explain.ts';
import { gameWith, problemIn } from '../support/programs.ts';

const step = (code) => ({ step: code.includes('here') ? code : `${code} // here` });

const CASES = [
  ['pythonAndOrNot', step('if (state.x > 0 and state.x < 9) state.x = 0;'), 'and'],
  ['pythonAndOrNot', step('if (not tick.input.left) state.x = 0;'), 'not'],
  ['pythonTrue', step('state.isHit = True;'), 'True'],
  ['pythonNone', step('state.target = None;')],
  ['pythonElif', step('if (state.x) {\n    } elif (state.x > 1) { // here\n    }')],
  ['pythonLen', step('state.x = len(state.cars);')],
  ['pythonSelf', step('self.x += 1;')],
  ['pythonDef', { top: 'def move(car): // here\n  car.y += 1' }, 'move'],
  ['pythonPrint', step('print(state.x);')],
  ['pythonRange', step('for i in range(5): // here\n      state.x += i')],
  ['pythonRange', step('for (const i of range(5)) state.x += i;')],
  ['pythonForIn', step('for car in state.cars: // here\n      car.y += 1')],
  ['pythonForIn', step('for (const car in state.cars) state.x += 1;')],
  ['pythonComment', step('state.x += 1; # move right')],
  ['pythonComment', step('# move right')],
  ['pythonBlock', step('if state.x > 0: // here\n      state.x = 0')],
  ['pythonBlock', step('if (state.x > 0): // here\n      state.x = 0')],
  ['pythonAppend', step('state.cars.append({ y: 0 });')],
  ['pythonMath', step('state.x = max(state.x, 0);'), 'max'],
  ['pythonMath', step('state.x = math.sqrt(4);'), 'sqrt'],
  ['pythonConvert', step('state.x = int(2.5);'), 'int'],
  ['pythonRandom', step("state.x = tick.random('a').randint(1, 6);"), 'randint'],
  ['pythonRandom', step('state.x = random.randint(1, 6);'), 'randint'],
  ['pythonImport', { top: 'import random // here' }],
  ['pythonImport', { top: 'from math import sqrt // here' }],
  ['pythonLambda', step('state.cars.map(lambda car: car.y);')],
  ['pythonFormat', { draw: 'screen.text(f"{state.x}", state); // here' }],
  ['pythonFloorDivision', step('/* here */ state.x = state.x // 2;')],
  ['pythonChainedComparison', step('if (0 < state.x < 9) state.x = 1;')],
  ['pythonNegativeIndex', step('const last = state.cars[-1];')],
  ['unclosedBracket', step('if (state.x > 0) { // here\n      state.x = 0;'), '{'],
  ['unclosedBracket', step('state.x = Math.max(state.x, 0;'), '('],
  ['extraBracket', step('state.x = Math.max(state.x, 0));'), ')'],
  ['extraBracket', step('state.x = 0;\n    } // here'), '}'],
  ['unclosedString', step("tick.emit('hit);")],
  ['missingComma', step('const car = {\n      x: 1 // here\n      y: 2,\n    };')],
  ['equalsInObject', step('const car = { speed = 5 };')],
  ['pythonForIn', step('for (const car in state.cars) car.y = 1;')],
  ['strangeCharacter', step('state.x += 1；'), '；'],
  ['strangeCharacter', step('tick.emit(‘hit’);'), '‘'],
  ['strangeCharacter', step('ㅑㄹ (state.x) state.x = 0;'), 'ㅑㄹ'],
  ['assignmentInCondition', step('if (state.x = 5) state.x = 0;')],
  ['syntax', step('state.x = state. // here\n  },\n  other() {')],
  ['unknownName', step('speed = 5;'), 'speed'],
  ['unknownName', step('state.x = Math.max(sped, 0);'), 'sped'],
  ['declaredTwice', step('const a = 1;\n    const a = 2; // here'), 'a'],
  ['usedTooEarly', step('state.x = a; // here\n    const a = 2;'), 'a'],
  ['changedConstant', step('const a = 1;\n    a += 1; // here')],
  ['undefinedValue', step('state.taxi.x += 1;'), 'x'],
  ['notAFunction', step('state.cars.pusj({ y: 0 });'), 'pusj'],
  ['notANumber', step('if (tick.now === 7) state.cars[0].y += tick.tuning.sped;'), 'state.cars[0].y'],
  ['notANumber', { start: 'return { fuel: 0 / 0 }; // here' }, 'state.fuel'],
  ['notPlainData', { start: 'return { seen: new Set() }; // here' }, 'state.seen'],
  ['unknownSprite', { draw: "screen.sprite('dott', state); // here" }, 'dott'],
  ['raggedSprite', { top: "pixels('ww w'); // here" }, '2'],
  ['noSuchFile', { top: "import { a } from './enemy.ts'; a(); // here" }, './enemy.ts'],
  ['noSuchFile', { top: "import a from 'pygame'; a(); // here" }, 'pygame'],
  ['noSuchFile', { top: "new URL('./jump.mp3', import.meta.url); // here" }, 'jump.mp3'],
  ['noSuchExport', { top: "import { overlap } from 'oraksil'; // here", step: 'overlap();' }, 'overlap'],
  [
    'noSuchExport',
    { top: "import { a } from './a'; // here", step: 'a();', files: { 'a.ts': 'function a() {}' } },
    'a',
  ],
  ['mathRandom', step('state.x = Math.random();')],
  ['variableOutsideState', { top: 'let score = 0;', step: 'score += 1; // here' }, 'score'],
  [
    'other',
    {
      top: "import { a } from './한글 파일.ts';",
      step: 'a();',
      files: { '한글 파일.ts': "\nexport const a = () => { throw new Error('no'); }; // here" },
    },
  ],
];

test.each(CASES)('%s is recognised in %j, on its own line', async (mistake, parts, subject) => {
  expect(await problemIn(gameWith(parts))).toMatchObject({
    mistake,
    isOnMarkedLine: true,
    ...(subject && { subject }),
  });
});

test('a file that exports no view is told so', async () => {
  expect(await problemIn({ entry: 'view.ts', files: { 'view.ts': 'export const game = 1;' } })).toMatchObject({
    mistake: 'noView',
    file: 'view.ts',
  });
});

test.each([
  ['a type error', { step: "const speed: number = 'fast';" }],
  ['Python’s words in text and comments', { step: "const said = 'True and None # len(x)'; // elif, self and print" }],
  [
    'names of its own that Python also has',
    { top: 'const print = () => 0;\nconst max = 3;', step: 'const self = state; print(self, max);' },
  ],
  ['a comment after a number', { step: 'const list = [\n1 // the first\n];' }],
  [
    'a variable that has the name of one outside',
    { top: 'let n = 0;\nfor (let i = 0; i < 3; i++) n += i;', step: 'let n = 1; n++;' },
  ],
  [
    'a byte-order mark and CRLF',
    { top: "import { a } from './a.ts';", step: 'a();', files: { 'a.ts': '\uFEFFexport function a() {\r\n}\r\n' } },
  ],
  [
    'the games’ art, sounds and music',
    {
      top: "import { art } from 'oraksil/games/maze/art';\nimport { sharedSounds } from 'oraksil/games/maze/sounds';\nimport { marketDance } from 'oraksil/games/maze/music';\n[art.dog[0].width, sharedSounds.ate, marketDance.tempo];",
    },
  ],
])('%s is no mistake', async (_, parts) => {
  expect(await problemIn(gameWith(parts))).toBeUndefined();
});

test('every mistake has a case here or among the guard’s tests, and an explanation in Korean', () => {
  expect(MISTAKES.filter((name) => !CASES.some(([mistake]) => mistake === name))).toEqual([
    'noView',
    'endlessLoop',
    'endlessRecursion',
  ]);
  expect(MISTAKES.filter((mistake) => !/[가-힣]/.test(explain({ mistake, message: '' }, 'ko')))).toEqual(['other']);
});
