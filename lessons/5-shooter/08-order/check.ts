import type { Check } from '../../check.ts';
import type { State } from './rules.ts';

export const check: Check<State> = (play) => {
  const game = play();
  game.wait(52);
  game.change(({ crane, boss }) => {
    Object.assign(crane, { x: boss.x + 80, y: boss.y + 20 });
  });
  const names = game.picture().map(({ name }) => name);
  const things = [
    { name: 'turtle', en: 'body', ko: '몸체' },
    { name: 'turret', en: 'turrets', ko: '포탑' },
    { name: 'crane', en: 'crane', ko: '학' },
    { name: 'bullet', en: 'bullets', ko: '탄' },
  ];
  for (const [index, { name, en, ko }] of things.entries()) {
    game.expect(names.includes(name), {
      en: ['All four things are drawn.', `Nothing drew the ${en}.`],
      ko: ['네 가지를 모두 그립니다.', `${ko} 그림이 없습니다.`],
    });
    const below = things[index - 1];
    if (!below) continue;
    game.expect(names.lastIndexOf(name) > names.lastIndexOf(below.name), {
      en: [`We see the ${en} on top of the ${below.en}.`, `The ${below.en} came later, and covered the ${en}.`],
      ko: [`${ko} 그림이 ${below.ko} 위에 보입니다.`, `${below.ko} 그림을 더 나중에 그려서 가려졌습니다.`],
    });
  }
};
