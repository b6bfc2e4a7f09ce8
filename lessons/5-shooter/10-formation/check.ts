import { distance, rotate, turnBetween } from 'oraksil';
import type { Check } from '../../check.ts';
import type { State } from './rules.ts';

const round = (value: number) => Math.round(value * 10) / 10;

export const check: Check<State> = (play) => {
  const game = play();
  const wanted = { x: 350, y: 340 };
  const path = [{ ...wanted }];
  for (const theta of [-45, 45, 135, 225]) {
    const velocity = rotate({ x: 0, y: 4 }, theta);
    for (let tick = 0; tick < 50; tick++) {
      wanted.x += velocity.x;
      wanted.y += velocity.y;
      path.push({ ...wanted });
    }
  }
  for (const theta of [-45, 45, 135, 225]) {
    game.wait(45);
    for (const [index, magpie] of game.state.magpies.entries()) {
      const place = path[Math.max(game.now - index * 15, 0)] ?? wanted;
      const seen = `(${Math.round(magpie.x)}, ${Math.round(magpie.y)})`;
      const right = `(${Math.round(place.x)}, ${Math.round(place.y)})`;
      if (index === 0) {
        game.expect(Math.abs(turnBetween(magpie.heading, theta)) < 1, {
          en: [
            `The \`heading\` of the first magpie is the \`theta\` of its row, ${theta}.`,
            `It is ${round(magpie.heading)}.`,
          ],
          ko: [
            `첫 까치의 \`heading\` 값은 그 행의 \`theta\` 값인 ${theta}입니다.`,
            `지금은 ${round(magpie.heading)}입니다.`,
          ],
        });
        game.expect(distance(magpie, place) < 5, {
          en: [
            `The first magpie starts at once, and flies the way it faces, to ${right}.`,
            `It is at ${seen}. Was \`velocity\` given the turned vector?`,
          ],
          ko: [
            `첫 까치는 곧바로 출발해 바라보는 쪽으로 날아 ${right}에 옵니다.`,
            `지금은 ${seen}에 있습니다. 돌린 벡터를 \`velocity\`에 넣었나요?`,
          ],
        });
      }
      game.expect(distance(magpie, place) < 5, {
        en: [`Magpie ${index} starts ${index * 15} ticks late, and is now at ${right}.`, `It is at ${seen}.`],
        ko: [
          `${index}번 까치는 ${index * 15}틱 늦게 출발해 지금 ${right}에 있어야 합니다.`,
          `실제로는 ${seen}에 있습니다.`,
        ],
      });
    }
  }
};
