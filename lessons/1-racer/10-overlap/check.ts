import type { Check } from '../../check.ts';
import type { State } from './rules.ts';

/** Where a bus stands that reaches `depth` pixels into one side of the taxi. */
const SIDES = [
  ['top', '위쪽', (depth: number) => ({ x: 247, y: 182 + depth })],
  ['bottom', '아래쪽', (depth: number) => ({ x: 247, y: 452 - depth })],
  ['left', '왼쪽', (depth: number) => ({ x: 199 + depth, y: 317 })],
  ['right', '오른쪽', (depth: number) => ({ x: 295 - depth, y: 317 })],
] as const;

export const check: Check<State> = (play) => {
  for (const depth of [24, -50, 4, 6]) {
    for (const [en, ko, placeAt] of SIDES) {
      const game = play();
      game.change((state) => {
        Object.assign(state.taxi, { x: 255, y: 350 });
        state.cars = [{ ...placeAt(depth), width: 56, height: 168, model: 29, speed: 0, isWrecked: false }];
      });
      game.wait();
      const isCrash = depth > 5;
      const where =
        depth < 0
          ? [`${-depth} pixels clear of the taxi’s ${en} side`, `택시 ${ko}에서 ${-depth}픽셀 떨어진`]
          : [`${depth} pixels into the taxi’s ${en} side`, `택시 ${ko}에 ${depth}픽셀 겹친`];
      game.expect(game.state.cars[0]?.isWrecked === isCrash, {
        en: [
          `With an inset of 5, a bus ${where[0]} is ${isCrash ? 'a crash' : 'no crash'}.`,
          `\`collides\` returned \`${!isCrash}\`.`,
        ],
        ko: [
          `여유가 5픽셀일 때, ${where[1]} 버스는 ${isCrash ? '충돌입니다' : '충돌이 아닙니다'}.`,
          `\`collides\` 함수의 결과가 \`${!isCrash}\`입니다.`,
        ],
      });
    }
  }
};
