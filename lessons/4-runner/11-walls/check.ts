import type { Check } from '../../check.ts';
import type { State } from './rules.ts';

const WALLS = [
  ['right', 500, '오른쪽'],
  ['left', 200, '왼쪽'],
] as const;

/** Lays out the land from a depth for each index, and stands the child at x. */
function scene(depthAt: (index: number) => number, x: number) {
  return ({ land, child }: State): void => {
    for (const [index, column] of land.entries()) {
      Object.assign(column, { depth: depthAt(index), y: 600 - 50 * depthAt(index), shape: 'flat' });
    }
    Object.assign(child, { x, y: 600 - 50 * Math.max(depthAt(Math.floor(x / 50)), 0) });
  };
}

export const check: Check<State> = (play) => {
  const valley = scene((index) => (index < 4 || index >= 10 ? 2 : 0), 350);
  for (const [key, wall, ko] of WALLS) {
    const game = play();
    game.change(valley);
    game.hold({ [key]: true }, 30);
    const [x, y] = [Math.round(game.state.child.x), Math.round(game.state.child.y)];
    game.expect(Math.abs(x - 350) > 50, {
      en: [
        `She runs ${key} over level ground.`,
        `She is still at x = ${x}. Ground that is level with her feet is no wall.`,
      ],
      ko: [`평지에서는 ${ko}으로 달립니다.`, `아직 x = ${x}에 있습니다. 발과 높이가 같은 땅은 벽이 아닙니다.`],
    });
    const stop = key === 'right' ? wall - 15 : wall + 15;
    game.expect(y === 600 && Math.abs(x - stop) <= 8, {
      en: [
        `Running ${key}, she stops when her ${key} side meets the wall, near x = ${stop}.`,
        y < 600
          ? `She got on top without a jump, and is at x = ${x}. A wall's y is smaller than \`child.y\`.`
          : `She is at x = ${x}.`,
      ],
      ko: [
        `${ko}으로 달리면 몸의 ${ko}이 벽에 닿는 x = ${stop} 근처에서 멈춥니다.`,
        y < 600
          ? `점프 없이 벽 위로 올라가서 x = ${x}에 있습니다. 벽의 y는 \`child.y\` 값보다 작습니다.`
          : `x = ${x}에 있습니다.`,
      ],
    });
    game.hold({ [key]: true, jump: true }, 26);
    game.wait(20);
    game.expect(game.state.child.y === 500, {
      en: [
        'With a jump she gets onto the wall.',
        'It stopped her in the air too. Compare the ground with her feet, `child.y`.',
      ],
      ko: ['점프하면 벽 위로 올라갑니다.', '공중에서도 막혔습니다. 땅을 발의 높이인 `child.y` 값과 비교하세요.'],
    });
  }
  const game = play();
  game.change(scene((index) => (index < 4 ? 2 : 0), 125));
  game.hold({ right: true }, 40);
  const x = Math.round(game.state.child.x);
  game.expect(x > 300, {
    en: ['Lower ground is no wall, so she runs off the edge.', `She stopped at x = ${x}.`],
    ko: ['낮은 땅은 벽이 아니므로 그대로 뛰어내립니다.', `x = ${x}에서 멈췄습니다.`],
  });
};
