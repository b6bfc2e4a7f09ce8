import type { Check } from '../../check.ts';
import { type State, unvisitedNeighbours } from './rules.ts';

const OPPOSITE = { up: 'down', right: 'left', down: 'up', left: 'right' } as const;

export const check: Check<State> = (play) => {
  const game = play();
  const { cells } = game.state;
  for (let moves = 1; moves < 108; moves++) {
    const { cell, visited } = game.state;
    const choices = cell ? unvisitedNeighbours(cells, cell, visited) : [];
    if (!cell || choices.length === 0) return;
    game.hold({ down: true });
    const taken = choices.find(({ next }) => next === game.state.cell);
    if (!taken) {
      return game.fail({
        en: [
          'The cat moves to the neighbour that was picked.',
          `\`state.cell\` is not a neighbour of cell ${cells.indexOf(cell)}, where it began.`,
        ],
        ko: [
          '고양이가 고른 이웃 칸으로 갑니다.',
          `\`state.cell\` 값이 ${cells.indexOf(cell)}번 칸의 이웃으로 바뀌지 않았습니다.`,
        ],
      });
    }
    const { side, next } = taken;
    for (const [name, owner, wall] of [
      ['cell', cell, side],
      ['next', next, OPPOSITE[side]],
    ] as const) {
      game.expect(!owner.walls[wall], {
        en: [`The cat went \`'${side}'\`, so \`${name}.walls.${wall}\` is \`false\`.`, 'That wall is still standing.'],
        ko: [
          `\`'${side}'\` 쪽으로 갔으므로 \`${name}.walls.${wall}\` 값은 \`false\`입니다.`,
          '그 벽이 아직 서 있습니다.',
        ],
      });
    }
    const open = cells.flatMap(({ walls }) => Object.values(walls)).filter((wall) => !wall).length;
    game.expect(open === moves * 2, {
      en: [`Each move removes two walls, which makes ${moves * 2} so far.`, `${open} walls are gone.`],
      ko: [`한 번에 벽을 두 개씩, 지금까지 ${moves * 2}개 허뭅니다.`, `벽이 ${open}개 없어졌습니다.`],
    });
    game.expect(game.state.visited.includes(next), {
      en: [
        'The cell that the cat enters goes into `visited`.',
        `Cell ${cells.indexOf(next)} is not in it, and stays dark.`,
      ],
      ko: ['고양이가 들어간 칸은 `visited`에 들어갑니다.', `${cells.indexOf(next)}번 칸이 빠져서 아직 어둡습니다.`],
    });
  }
};
