import type { Check } from '../../check.ts';
import type { State } from './rules.ts';

const OPPOSITE = { up: 'down', right: 'left', down: 'up', left: 'right' } as const;
const KOREAN = { up: '위쪽', right: '오른쪽', down: '아래쪽', left: '왼쪽' };
/** The way the cat runs, the way that opens one cell later, and how a cell's number changes along each. */
const CORNERS = [
  ['right', 'down', 1, 12],
  ['down', 'left', 12, -1],
  ['left', 'up', -1, -12],
  ['up', 'right', -12, 1],
] as const;

export const check: Check<State> = (play) => {
  for (const holdsBlockedKey of [false, true]) {
    for (const [heading, side, along, across] of CORNERS) {
      const game = play();
      game.change(({ cells, cat }) => {
        const alley = [53, 53 + along, 53 + 2 * along, 53 + along + across];
        for (const [index, cell] of cells.entries()) {
          const stands = alley.includes(index);
          cell.walls = { up: stands, right: stands, down: stands, left: stands };
        }
        for (const [from, way, by] of [
          [53, heading, along],
          [53 + along, heading, along],
          [53 + along, side, across],
        ] as const) {
          const [cell, next] = [cells[from], cells[from + by]];
          if (cell && next) cell.walls[way] = next.walls[OPPOSITE[way]] = false;
        }
        Object.assign(cat, { x: 504, y: 404, heading });
      });
      const { cat } = game.state;
      const blocked = OPPOSITE[side];
      const input = { [side]: true, [blocked]: holdsBlockedKey };
      game.hold(input, 10);
      game.expect(cat.heading === heading, {
        en: [
          `The ${side} key is held, but a wall is there, so the cat keeps running ${heading}.`,
          `It turned \`'${cat.heading}'\` too soon.`,
        ],
        ko: [
          `${KOREAN[side]} 키를 눌러도 벽이 있으면 계속 ${KOREAN[heading]}으로 달립니다.`,
          `너무 일찍 \`'${cat.heading}'\` 쪽으로 돌았습니다.`,
        ],
      });
      game.until(() => cat.heading === side, 20, input);
      game.expect(cat.heading === side, {
        en: [
          holdsBlockedKey
            ? `With ${side} and ${blocked} both held, the cat takes the way that is free: ${side}.`
            : `With the ${side} key held, the cat turns at the opening.`,
          'It missed the opening. If you put braces after `=>`, they need a `return` inside.',
        ],
        ko: [
          holdsBlockedKey
            ? `${KOREAN[side]} 키와 ${KOREAN[blocked]} 키를 함께 누르면 뚫린 ${KOREAN[side]}으로 돕니다.`
            : `${KOREAN[side]} 키를 누르고 있으면 갈림길에서 돕니다.`,
          '갈림길에서 그쪽으로 돌지 않았습니다. `=>` 뒤에 중괄호를 썼다면 그 안에 `return` 문이 있어야 합니다.',
        ],
      });
      game.wait(3);
      game.expect(cat.heading === side, {
        en: ['With no key held, the cat keeps its heading.', 'It changed its heading by itself.'],
        ko: ['키를 누르지 않으면 가던 방향을 유지합니다.', '저절로 방향이 바뀌었습니다.'],
      });
    }
  }
};
