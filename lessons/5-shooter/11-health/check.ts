import type { Check } from '../../check.ts';
import type { State } from './rules.ts';

export const check: Check<State> = (play) => {
  const game = play();
  // In the next tick the boss goes right by 1, and the shots go up by 18.
  game.change((state) => {
    const { x, y } = state.boss;
    const shotAt = (across: number, down: number) => ({ x: x - 99 + across, y: y + 30 + down, isSpent: false });
    state.shots = [shotAt(0, 0), shotAt(-14, 0), shotAt(-15, 15), shotAt(0, 200)];
  });
  game.wait();
  const health = game.state.boss.turrets[0]?.health ?? 0;
  game.expect(health === 8, {
    en: ['Two of the four shots touch the left turret, so its health falls from 10 to 8.', `Its health is ${health}.`],
    ko: ['깃털 넷 중 둘이 왼쪽 포탑에 닿아 체력이 10에서 8로 줄어듭니다.', `체력이 ${health}입니다.`],
  });
  const left = game.state.shots.length;
  game.expect(left === 2, {
    en: ['The two shots that hit are spent, and the other two fly on.', `Shots that are left: ${left}.`],
    ko: ['맞은 깃털 둘은 사라지고, 나머지 둘은 계속 날아갑니다.', `깃털이 ${left}개 남았습니다.`],
  });
  for (const points of [1, 0, -1]) {
    game.change((state) => {
      state.shots = [];
      state.bullets = [];
      for (const turret of state.boss.turrets) turret.health = points;
    });
    game.wait(60);
    const fired = game.state.bullets.length;
    game.expect(points > 0 ? fired > 0 : fired === 0, {
      en: [
        'Turrets fire if their health is above 0, and only then.',
        `With a health of ${points}, they fired ${fired} bullets.`,
      ],
      ko: ['포탑은 체력이 0보다 큰 동안에만 쏩니다.', `체력이 ${points}일 때 ${fired}발을 쐈습니다.`],
    });
  }
};
