import type { Check } from '../../check.ts';
import { type Cell, type State, unvisitedNeighbours } from './rules.ts';

export const check: Check<State> = (play) => {
  const game = play();
  const { cells } = game.state;
  const numberOf = (cell: Cell | undefined): string => (cell ? `${cells.indexOf(cell)}` : '–');
  const topOf = (stack: Cell[]): string =>
    `[${stack.length > 4 ? '…, ' : ''}${stack.slice(-4).map(numberOf).join(', ')}]`;
  // 107 moves forward visit every cell, and 107 back empty the stack.
  for (let moves = 0; moves < 214; moves++) {
    const { cell, visited } = game.state;
    if (!cell) return;
    const stack = [...game.state.stack];
    const isDeadEnd = unvisitedNeighbours(cells, cell, visited).length === 0;
    game.hold({ down: true });
    if (isDeadEnd) {
      const back = stack.pop();
      const now = game.state.cell;
      game.expect(now === back, {
        en: [
          `At the dead end in cell ${numberOf(cell)}, the cat goes back to cell ${numberOf(back)}, the top of the stack.`,
          now ? `\`state.cell\` is cell ${numberOf(now)}.` : '`state.cell` holds no cell.',
        ],
        ko: [
          `막다른 ${numberOf(cell)}번 칸에서는 스택 맨 위의 ${numberOf(back)}번 칸으로 돌아갑니다.`,
          now ? `\`state.cell\` 값이 ${numberOf(now)}번 칸입니다.` : '`state.cell`에 칸이 없습니다.',
        ],
      });
    } else stack.push(cell);
    const found = game.state.stack;
    game.expect(found.length === stack.length && found.every((each, index) => each === stack[index]), {
      en: [
        `${isDeadEnd ? 'Going back takes the top cell off the stack' : `Leaving cell ${numberOf(cell)} puts it on top of the stack`}: ${topOf(stack)}.`,
        found.length > 0 ? `The stack is ${topOf(found)}.` : 'The stack is empty.',
      ],
      ko: [
        `${isDeadEnd ? '되돌아가면 맨 위의 칸이 스택에서 빠집니다' : `${numberOf(cell)}번 칸을 떠나면 그 칸이 스택 맨 위에 놓입니다`}: ${topOf(stack)}`,
        found.length > 0 ? `지금 스택: ${topOf(found)}` : '스택이 비어 있습니다.',
      ],
    });
  }
};
