import type { Check } from '../../check.ts';
import type { State } from './rules.ts';

export const check: Check<State> = (play) => {
  for (const [side, wrapMargin] of [
    [1, 14],
    [-1, 14],
    [1, 4],
    [-1, 4],
  ] as const) {
    const game = play({ tuning: { wrapMargin } });
    const { rabbit } = game.state;
    const keys = { right: side > 0, left: side < 0 };
    const [edge, other] = [240 + side * (240 + wrapMargin), 240 - side * (240 + wrapMargin)];
    const fail = (en: string, ko: string): never =>
      game.fail({
        en: [`With \`margin\` at ${wrapMargin}, a rabbit that passes x = ${edge} comes back at x = ${other}.`, en],
        ko: [`\`margin\` 값이 ${wrapMargin}일 때 x = ${edge} 지점을 지난 토끼는 x = ${other}에서 나옵니다.`, ko],
      });

    let last = rabbit.x;
    while (game.now < 90 && Math.abs(rabbit.x - last) < 20) {
      last = rabbit.x;
      game.hold(keys);
    }
    const [from, to] = [Math.round(last), Math.round(rabbit.x)];
    if (Math.abs(to - from) < 20)
      fail(`It did not come back, and is at x = ${to}.`, `돌아오지 않고 x = ${to}에 있습니다.`);
    if (Math.abs(last - edge) > 5 || Math.abs(rabbit.x - other) > 5)
      fail(`It went from x = ${from} to x = ${to}.`, `x = ${from}에서 x = ${to} 지점으로 옮겨 갔습니다.`);
    game.hold(keys, 15);
    if (Math.abs(rabbit.x - other - side * 62) > 25)
      fail('It wrapped, but did not run on from there.', '반대쪽으로 갔지만 거기서 계속 달리지 못했습니다.');
  }
};
