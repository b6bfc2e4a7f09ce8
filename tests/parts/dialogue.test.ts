import { rect } from 'oraksil';
import { createDialogue, createMenu, menuRows, startDialogue, stepDialogue, stepMenu, typedShare } from 'oraksil/parts';
import { expect, test } from 'vitest';

const ROWS = menuRows(rect(0, 0, 100, 30), 3);
const at = (y, pressed = false) => ({ pointer: { x: 50, y, pressed } });
const times = (count, input) => Array.from({ length: count }, () => input);

/** The selection after these inputs, and what was chosen on the way. */
function used(...inputs) {
  const menu = createMenu();
  const chosen = inputs.flatMap((input) => stepMenu(menu, ROWS, input) ?? []);
  return { selected: menu.selected, chosen };
}

test.each([
  ['a press moves one item', [{}, ...times(24, { move: 1 })], 1, []],
  ['a held direction repeats', [{}, ...times(25, { move: 1 })], 2, []],
  ['the selection wraps', [{}, { move: -1 }, { confirm: true }], 2, [2]],
  ['a stick that barely leans moves nothing', [{}, { move: 0.25 }], 0, []],
  ['a direction held as the menu opens moves nothing', times(61, { move: 1 }), 0, []],
  ['a mouse selects by moving, and chooses by a click', [{}, at(15), at(15, true), at(15)], 1, [1]],
  ['a finger chooses as it lifts', [{}, at(25, true), {}], 2, [2]],
  ['a press that ends on another item chooses nothing', [{}, at(5, true), at(15, true), at(15)], 1, []],
  ['a press held as the menu opens chooses nothing', [at(15, true), at(15, true), {}], 0, []],
  ['a mouse at rest does not fight the keys', [at(25), { ...at(25), move: 1 }, at(25)], 1, []],
])('%s', (_, inputs, selected, chosen) => {
  expect(used(...inputs)).toEqual({ selected, chosen });
});

test('the selection stays in a menu that has become shorter', () => {
  expect(stepMenu(createMenu(7), ROWS, { confirm: true })).toBe(2);
});

const SCRIPT = {
  box: rect(0, 100, 100, 60),
  rowHeight: 20,
  lines: { hello: { ticks: 4, next: 'ask' }, ask: { ticks: 2, choices: { yes: 'hello', no: null } } },
};
const CONFIRM = { confirm: true };

function talked(line, ...inputs) {
  const dialogue = createDialogue();
  startDialogue(dialogue, line);
  const left = inputs.flatMap((input) => stepDialogue(dialogue, SCRIPT, input) ?? []);
  return { line: dialogue.line, share: typedShare(dialogue, SCRIPT), left };
}

test('a line is typed over its ticks, and then waits', () => {
  expect([talked('hello', {}), talked('hello', ...times(99, {}))]).toEqual([
    { line: 'hello', share: 0.25, left: [] },
    { line: 'hello', share: 1, left: [] },
  ]);
});

test('the first press finishes the typing, and the second goes on, by button or by tap', () => {
  const next = { line: 'ask', share: 0, left: [{ line: 'hello', choice: undefined }] };
  expect(talked('hello', CONFIRM)).toEqual({ line: 'hello', share: 1, left: [] });
  expect(talked('hello', CONFIRM, CONFIRM)).toEqual(next);
  expect(talked('hello', {}, at(0, true), {}, at(0, true), {})).toEqual(next);
});

test('a choice is reported once, and leads to its line or to the end', () => {
  expect(talked('ask', CONFIRM, CONFIRM)).toMatchObject({ line: 'hello', left: [{ line: 'ask', choice: 'yes' }] });
  const refused = { line: null, left: [{ line: 'ask', choice: 'no' }] };
  expect(talked('ask', CONFIRM, {}, { move: 1 }, CONFIRM, CONFIRM)).toMatchObject(refused);
  expect(talked('ask', CONFIRM, {}, at(140, true), {})).toMatchObject(refused);
});

test('a press that began while the line was being typed chooses nothing', () => {
  expect(talked('ask', {}, at(120, true), at(120, true), {})).toMatchObject({ line: 'ask', left: [] });
});

test('a line that the script lacks is named', () => {
  expect(() => talked('helo', {})).toThrow(/no line of dialogue called "helo"/);
});
