import type { Language } from 'oraksil/browser';
import type { MistakeKind, Problem } from '../program/problem.ts';

/** In these sentences `{}` stands for the problem's subject, `{message}` for its message, and backticks mark code. */
const EXPLANATIONS: Readonly<Record<MistakeKind, Readonly<Record<Language, string>>>> = {
  other: { en: '{message}', ko: '{message}' },
  syntax: {
    en: 'This cannot be read as TypeScript. Look at this line and the one above it. ({message})',
    ko: '문법에 맞지 않습니다. 이 줄과 바로 윗줄을 살펴보세요. ({message})',
  },
  pythonAndOrNot: {
    en: '`{}` is Python. Write `&&` for and, `||` for or, and `!` for not.',
    ko: '`{}`: 파이썬 문법입니다. and는 `&&`, or는 `||`, not은 `!`로 씁니다.',
  },
  pythonTrue: {
    en: '`{}` is Python. Here it is `true` or `false`, in small letters.',
    ko: '`{}`: 파이썬 문법입니다. 여기서는 소문자로 `true`, `false`라고 씁니다.',
  },
  pythonNone: {
    en: '`None` is Python. Here it is `undefined`.',
    ko: '`None`은 파이썬 문법입니다. 여기서는 `undefined`라고 씁니다.',
  },
  pythonElif: {
    en: '`elif` is Python. Write `else if (x > 0) { … }`.',
    ko: '`elif`는 파이썬 문법입니다. `else if (x > 0) { … }`처럼 쓰세요.',
  },
  pythonLen: {
    en: '`len(cars)` is Python. Write `cars.length`.',
    ko: '`len(cars)`는 파이썬 문법입니다. `cars.length`라고 쓰세요.',
  },
  pythonSelf: {
    en: 'There is no `self` here. Use the name of the object that the function was given, as in `car.x` or `state.score`.',
    ko: '여기에는 `self`가 없습니다. `car.x`나 `state.score`처럼 함수가 받은 객체의 이름을 쓰세요.',
  },
  pythonDef: {
    en: '`def` is Python. Write `function {}(x: number) { … }`.',
    ko: '`def`는 파이썬 문법입니다. `function {}(x: number) { … }`처럼 쓰세요.',
  },
  pythonPrint: {
    en: '`print` is Python. Write `console.log(x)`, and look at the Console under the game.',
    ko: '`print`는 파이썬 문법입니다. `console.log(x)`라고 쓰고, 게임 아래의 콘솔을 보세요.',
  },
  pythonRange: {
    en: '`range` is Python. To count from 0 to 4, write `for (let i = 0; i < 5; i++) { … }`.',
    ko: '`range`는 파이썬 문법입니다. 0부터 4까지 세려면 `for (let i = 0; i < 5; i++) { … }`라고 쓰세요.',
  },
  pythonForIn: {
    en: 'To go through a list, write `for (const car of cars) { … }`, with `of`. Here `in` gives the indexes, as text.',
    ko: '리스트를 돌 때는 `for (const car of cars) { … }`처럼 `of`를 씁니다. 여기서 `in`은 항목이 아니라 인덱스를 문자열로 줍니다.',
  },
  pythonComment: {
    en: 'A comment starts with `//` here, and not with `#`.',
    ko: '주석은 `#`이 아니라 `//`로 시작합니다.',
  },
  pythonBlock: {
    en: 'Put the condition in round brackets and the body in braces, with no colon: `if (x > 0) { … }`.',
    ko: '조건은 소괄호에, 실행할 코드는 중괄호에 넣고 콜론은 쓰지 않습니다: `if (x > 0) { … }`',
  },
  pythonAppend: {
    en: '`append` is Python. Write `cars.push(car)`.',
    ko: '`append`는 파이썬 문법입니다. `cars.push(car)`라고 쓰세요.',
  },
  pythonMath: {
    en: 'Here `{}` belongs to `Math`. Write `Math.{}(x)`.',
    ko: '이 함수는 `Math` 안에 있습니다. `Math.{}(x)`처럼 쓰세요.',
  },
  pythonConvert: {
    en: '`{}` is Python. Use `String(x)` for str, `Math.trunc(x)` for int, and `Number(x)` for float.',
    ko: '`{}`: 파이썬 함수입니다. str은 `String(x)`, int는 `Math.trunc(x)`, float는 `Number(x)`로 씁니다.',
  },
  pythonRandom: {
    en: '`{}` is Python. Use `random.int(1, 6)` for randint, `random.pick(list)` for choice, and `random.between(0, 1)` for uniform.',
    ko: '`{}`: 파이썬 함수입니다. randint는 `random.int(1, 6)`, choice는 `random.pick(list)`, uniform은 `random.between(0, 1)`입니다.',
  },
  pythonImport: {
    en: "Python’s modules are not here. Import from the library like this: `import { rect } from 'oraksil';`",
    ko: "파이썬 모듈은 여기에 없습니다. 라이브러리에서 이렇게 가져오세요: `import { rect } from 'oraksil';`",
  },
  pythonLambda: {
    en: '`lambda x: x + 1` is Python. Write `(x) => x + 1`.',
    ko: '`lambda x: x + 1`은 파이썬 문법입니다. `(x) => x + 1`이라고 쓰세요.',
  },
  pythonFormat: {
    en: "An f-string is Python. Join text with `+`, as in `'Score ' + score`.",
    ko: "f-문자열은 파이썬 문법입니다. `'점수 ' + score`처럼 `+`로 이어 붙이세요.",
  },
  pythonFloorDivision: {
    en: '`//` starts a comment here, so nothing is divided. Write `Math.floor(a / b)`.',
    ko: '여기서 `//`는 주석의 시작이라 나눗셈이 되지 않습니다. `Math.floor(a / b)`라고 쓰세요.',
  },
  pythonChainedComparison: {
    en: '`0 < x < 9` does not work as in Python. Write `0 < x && x < 9`.',
    ko: '`0 < x < 9`는 파이썬처럼 동작하지 않습니다. `0 < x && x < 9`라고 쓰세요.',
  },
  pythonNegativeIndex: {
    en: '`list[-1]` is `undefined` here. For the last item, write `list.at(-1)`.',
    ko: '여기서 `list[-1]`은 `undefined`입니다. 마지막 항목은 `list.at(-1)`로 얻습니다.',
  },
  unclosedBracket: {
    en: 'A `{}` opens on this line, and is never closed.',
    ko: '이 줄에서 연 `{}` 괄호가 닫히지 않았습니다.',
  },
  extraBracket: {
    en: 'This `{}` closes nothing. Remove it, or add the bracket that opens it.',
    ko: '이 `{}` 괄호는 짝이 없습니다. 지우거나 여는 괄호를 넣으세요.',
  },
  unclosedString: { en: 'A string has no closing quote.', ko: '문자열을 닫는 따옴표가 없습니다.' },
  missingComma: {
    en: 'A comma is missing, or something else stands where it should be. Fields and items look like `{ x: 1, y: 2 }` and `[1, 2]`.',
    ko: '쉼표가 빠졌거나 쉼표 자리에 다른 것이 있습니다. 필드와 항목은 `{ x: 1, y: 2 }`, `[1, 2]`처럼 씁니다.',
  },
  equalsInObject: {
    en: 'Inside an object’s `{ }`, a field gets its value with a colon, and not with `=`: `{ speed: 5 }`.',
    ko: '객체의 `{ }` 안에서는 `=`가 아니라 콜론으로 값을 줍니다: `{ speed: 5 }`',
  },
  strangeCharacter: {
    en: '`{}` cannot be used in code. Switch the keyboard to English, and type it again.',
    ko: '`{}`: 코드에 쓸 수 없는 문자입니다. 한/영 키를 눌러 영문으로 다시 입력하세요.',
  },
  assignmentInCondition: {
    en: 'One `=` sets a value. To compare, write `===`.',
    ko: '`=` 하나는 값을 넣습니다. 비교하려면 `===`를 쓰세요.',
  },
  unknownName: {
    en: '`{}` is not known here. Check its spelling and its capitals. A new variable needs `const` or `let` before it, a field needs its object, as in `state.score`, and text needs quotes.',
    ko: '`{}`: 모르는 이름입니다. 철자와 대소문자를 확인하세요. 새 변수라면 앞에 `const`나 `let`을, 필드라면 `state.score`처럼 객체 이름을 붙이고, 문자열이라면 따옴표로 감싸세요.',
  },
  declaredTwice: {
    en: '`{}` has been made already. To change it, leave out `const` or `let`. For a new variable, choose another name.',
    ko: '`{}`: 이미 만든 이름입니다. 값을 바꾸려면 `const`나 `let`을 빼고, 새 변수라면 다른 이름을 쓰세요.',
  },
  usedTooEarly: {
    en: '`{}` is used before the line that makes it has run. Move that line up.',
    ko: '`{}`: 만들기 전에 사용했습니다. 이 이름을 만드는 줄을 위로 옮기세요.',
  },
  changedConstant: {
    en: 'A variable that was made with `const` cannot be given another value. Make it with `let`.',
    ko: '`const`로 만든 변수에는 다른 값을 넣을 수 없습니다. `let`으로 만드세요.',
  },
  undefinedValue: {
    en: 'What stands before `.{}` is `undefined`, like Python’s None. A field may be misspelt or never set, or an index may be past the end of its list.',
    ko: '`.{}` 앞의 값이 `undefined`(파이썬의 None)입니다. 필드 이름이 틀렸거나, 값을 넣지 않았거나, 인덱스가 리스트 범위를 벗어났을 수 있습니다.',
  },
  notAFunction: {
    en: '`{}` is not a function, so it cannot be called with `( )`. Check its spelling.',
    ko: '`{}`: 함수가 아니라서 `( )`로 호출할 수 없습니다. 철자를 확인하세요.',
  },
  notANumber: {
    en: '`{}` became NaN, which means “not a number”. Look for a misspelt field, a value that was never set, a function with no `return`, or 0 divided by 0.',
    ko: '`{}` 값이 NaN(숫자가 아님)이 되었습니다. 필드 이름이 틀렸거나, 값을 넣지 않았거나, 함수에 `return`이 없거나, 0을 0으로 나누지 않았는지 보세요.',
  },
  notPlainData: {
    en: '`{}` is a function or the object of a class. The state may hold only numbers, text, booleans, lists and `{ }` objects, so that it can be rewound.',
    ko: '`{}`에 함수나 클래스의 객체가 들어 있습니다. 되감을 수 있도록 상태에는 숫자, 문자열, 불리언, 리스트, `{ }` 객체만 넣으세요.',
  },
  unknownSprite: {
    en: '{message}',
    ko: '`{}`: 이런 이름의 스프라이트가 `art`에 없습니다. 철자를 확인하세요. ({message})',
  },
  raggedSprite: {
    en: '{message}',
    ko: '스프라이트의 {}번째 줄 길이가 첫 줄과 다릅니다. 마침표(`.`)로 길이를 맞추세요.',
  },
  noSuchFile: {
    en: "There is no file called `{}`. Your own files start with `./`, and the library is `'oraksil'`, `'oraksil/parts'` or `'oraksil/browser'`.",
    ko: "`{}`: 이런 파일이 없습니다. 내 파일은 `./`로 시작하고, 라이브러리는 `'oraksil'`, `'oraksil/parts'`, `'oraksil/browser'`입니다.",
  },
  noSuchExport: {
    en: 'The file that this line imports from has no `{}`. Check its spelling, and that it has `export` before it.',
    ko: '가져오려는 파일에 `{}` 이름이 없습니다. 철자가 맞는지, 앞에 `export`가 있는지 확인하세요.',
  },
  noView: {
    en: 'The game starts from this file, so it needs `export const view = defineView(game, { … })`.',
    ko: '게임은 이 파일에서 시작합니다. `export const view = defineView(game, { … })`가 있어야 합니다.',
  },
  mathRandom: {
    en: "`Math.random()` differs every time, so the game changes when it is rewound. Use the tick’s own: `tick.random('dice').int(1, 6)`.",
    ko: "`Math.random()`은 매번 달라서 되감으면 게임이 바뀝니다. `tick.random('dice').int(1, 6)`처럼 틱의 난수를 쓰세요.",
  },
  variableOutsideState: {
    en: '`{}` changes, but it is outside the state, so Restart and the timeline will not reset it. Keep it in the state.',
    ko: '`{}`: 상태 밖에서 값이 바뀌는 변수라서 다시 시작하거나 되감아도 돌아가지 않습니다. 상태에 넣으세요.',
  },
  endlessLoop: {
    en: 'This loop did not end, so it was stopped. Check that its condition can become false. The game needs no loop of its own: `step` is called again on every tick.',
    ko: '이 반복문이 끝나지 않아서 멈췄습니다. 조건이 언젠가 거짓이 되는지 확인하세요. 게임 루프는 직접 만들지 않아도 됩니다. `step`이 틱마다 호출됩니다.',
  },
  endlessRecursion: {
    en: 'This function kept calling itself, so it was stopped. It needs a case in which it returns without another call.',
    ko: '이 함수가 자기 자신을 끝없이 호출해서 멈췄습니다. 다시 호출하지 않고 끝나는 경우가 있어야 합니다.',
  },
};

export function explain({ mistake, subject = '…', message }: Problem, language: Language): string {
  return EXPLANATIONS[mistake][language].replace(/\{(message)?\}/g, (_, isMessage) =>
    isMessage ? message.replaceAll('`', "'") : subject,
  );
}
