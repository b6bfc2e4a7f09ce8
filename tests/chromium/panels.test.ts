import { expect, test } from 'vitest';
import { measureText } from '../../src/browser/view/measure-text.ts';
import { useOutputPage } from '../support/output.ts';

const output = useOutputPage();
const open = async () => (await output.open('', await output.profile({}))).page;

test('measured text is as wide as drawn text', async () => {
  const texts = ['Wavy, little words!', '호랑이 고개 12', '~{|}\\`^_@#'];
  const firstColumns = await (await open()).evaluate(async (all) => {
    const firstInk = async (text, align) => {
      const draw = (screen) => screen.text(text, { x: 400, y: 0 }, { align, scale: 1, outline: null });
      const { at } = (await drawn({ width: 800, height: 16 }, {}, draw))();
      return [...Array(800).keys()].find((x) => [...Array(16).keys()].some((y) => at(x, y) !== 0));
    };
    const found = [];
    for (const text of all) found.push([await firstInk(text, 'left'), await firstInk(text, 'right')]);
    return found;
  }, texts);
  expect(firstColumns.map(([left, right]) => left - right)).toEqual(
    texts.map((text) => measureText(text, { scale: 1 }).width),
  );
});

test("a panel's corners keep their size, and shrink only where there is no room", async () => {
  const rows = await (await open()).evaluate(async () => {
    const image = fromArgb(3, 3, (x, y) => 0xff000001 + x + 3 * y);
    const draw = (screen) => {
      drawPanel(screen, image, { x: 0, y: 0, width: 7, height: 5 });
      drawPanel(screen, image, { x: 8, y: 0, width: 2, height: 2 });
    };
    const { at } = (await drawn({ width: 10, height: 5 }, {}, draw))();
    return [0, 1, 2, 3, 4].map((y) => Array.from({ length: 10 }, (_, x) => at(x, y)).join(''));
  });
  expect(rows).toEqual(['1122233013', '1122233079', '4455566000', '7788899000', '7788899000']);
});
