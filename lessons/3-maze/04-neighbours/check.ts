import type { Check } from '../../check.ts';
import { type State, unvisitedNeighbours } from './rules.ts';

/** The cat's cell, the other visited cells, and the neighbours that are left. */
const SCENES: [number, number[], string][] = [
  [40, [], 'down 52, left 39, right 41, up 28'],
  [40, [27, 28, 39], 'down 52, right 41'],
  [0, [], 'down 12, right 1'],
  [47, [35], 'down 59, left 46'],
  [96, [84, 97], ''],
];

export const check: Check<State> = (play) => {
  for (const [at, others, expected] of SCENES) {
    const game = play();
    game.change((state) => {
      state.cell = state.cells[at];
      state.visited = state.cells.filter((_, index) => index === at || others.includes(index));
    });
    const { cells, cell, visited } = game.state;
    const neighbours = cell ? unvisitedNeighbours(cells, cell, visited) : [];
    const found = neighbours
      .map(({ side, next }) => `${side} ${next ? cells.indexOf(next) : '?'}`)
      .sort()
      .join(', ');
    game.expect(found === expected, {
      en: [
        `The unvisited neighbours of cell ${at} are: ${expected || 'none'}.`,
        found ? `Your list has: ${found}.` : 'Your list is empty.',
      ],
      ko: [
        `${at}번 칸의 방문하지 않은 이웃: ${expected || '없음'}`,
        found ? `리스트에 든 이웃: ${found}` : '리스트가 비어 있습니다.',
      ],
    });
  }
};
