import { colours, cos, sin } from 'oraksil';
import type { Check, Drawn } from '../../check.ts';
import type { State } from './rules.ts';

const WALLS = [
  ['up', '(300, 200) – (400, 200)'],
  ['right', '(400, 200) – (400, 300)'],
  ['down', '(300, 300) – (400, 300)'],
  ['left', '(300, 200) – (300, 300)'],
] as const;

/** A line is a box that is turned about the middle of its left edge. */
function endsOf({ x, y, width, height, angle = 0 }: Drawn): string {
  const from = { x, y: y + height / 2 };
  const to = { x: x + width * cos(angle), y: from.y + width * sin(angle) };
  const ends = [from, to].map((end) => ({ x: Math.round(end.x), y: Math.round(end.y) }));
  ends.sort((a, b) => a.x - b.x || a.y - b.y);
  return ends.map((end) => `(${end.x}, ${end.y})`).join(' – ');
}

export const check: Check<State> = (play) => {
  for (const [side, expected] of WALLS) {
    const game = play();
    game.change((state) => {
      const walls = { up: false, right: false, down: false, left: false, [side]: true };
      state.cells = [{ column: 3, row: 2, walls }];
    });
    game.wait();
    const lines = game.picture().filter(({ kind, colour }) => kind === 'shape' && colour === colours.amber);
    const drawn = lines.map(endsOf).join(', ');
    game.expect(drawn === expected, {
      en: [
        `A cell in column 3, row 2, with only \`walls.${side}\`, has one line: ${expected}.`,
        drawn ? `You drew ${drawn}.` : 'No line was drawn.',
      ],
      ko: [
        `3열 2행 칸에 \`walls.${side}\` 벽만 있으면 선은 하나입니다: ${expected}`,
        drawn ? `그려진 선: ${drawn}` : '선이 그려지지 않았습니다.',
      ],
    });
  }
};
