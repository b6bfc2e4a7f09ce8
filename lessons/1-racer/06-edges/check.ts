import type { Check } from '../../check.ts';
import type { Box, State } from './rules.ts';

/** The key that drives at an edge, a key that drives along it, its names, and the gap to it. */
const EDGES = [
  ['left', 'up', 'left', '왼쪽', (box: Box) => box.x],
  ['right', 'up', 'right', '오른쪽', (box: Box) => 550 - box.x - box.width],
  ['up', 'left', 'top', '위쪽', (box: Box) => box.y],
  ['down', 'left', 'bottom', '아래쪽', (box: Box) => 800 - box.y - box.height],
] as const;

export const check: Check<State> = (play) => {
  for (const [key, along, en, ko, gapOf] of EDGES) {
    const game = play();
    game.until(() => gapOf(game.state.taxi) <= -20, 150, { [key]: true });
    const gap = Math.round(gapOf(game.state.taxi));
    game.expect(gap >= 0 && gap <= 5, {
      en: [
        `The taxi stops at the ${en} edge, with all of it on the screen.`,
        gap < 0 ? `It stuck out by ${-gap} pixels.` : `It stopped ${gap} pixels short of the edge.`,
      ],
      ko: [
        `택시가 화면을 벗어나지 않고 ${ko} 끝에서 멈춥니다.`,
        gap < 0 ? `${-gap}픽셀 밖으로 나갔습니다.` : `끝까지 ${gap}픽셀 남기고 멈췄습니다.`,
      ],
    });
    const before = { ...game.state.taxi };
    game.hold({ [key]: true, [along]: true }, 20);
    const slid = Math.round(before.x - game.state.taxi.x + before.y - game.state.taxi.y);
    game.expect(slid === 100, {
      en: [
        `With ${key} and ${along} held, it slides 100 pixels along the ${en} edge.`,
        `It slid ${slid}. Are x and y tested separately?`,
      ],
      ko: [
        `대각선으로 밀면 ${ko} 끝을 따라 100픽셀 미끄러집니다.`,
        `${slid}픽셀 움직였습니다. x와 y를 따로 검사했나요?`,
      ],
    });
  }
};
