import type { Check } from '../../check.ts';
import type { Column, State } from './rules.ts';

export const check: Check<State> = (play) => {
  const columns: Column[] = [];
  for (let seed = 1; seed <= 20; seed++) {
    const game = play({ seed });
    columns.push(...game.state.land.filter(({ depth }) => depth >= 0));
    const pit = game.state.land.find(({ depth, feature }) => depth < 0 && feature !== 'none');
    if (!pit) continue;
    game.change(({ child }) => Object.assign(child, { x: pit.x, y: 350, grounded: false }));
    game.fail({
      en: ['A pit stays empty.', `The pit below her has \`'${pit.feature}'\` floating in it.`],
      ko: ['구덩이는 비워 둡니다.', `아이 아래의 구덩이에 \`'${pit.feature}'\` 장식이 떠 있습니다.`],
    });
  }
  const game = play();
  const shareOf = (name: string, list: Column[]) =>
    Math.round((100 * list.filter(({ feature }) => feature === name).length) / (list.length || 1));
  const spikes = shareOf(
    'spike',
    columns.filter(({ shape }) => shape === 'flat'),
  );
  game.expect(spikes >= 24, {
    en: [
      'The spikes stay, on nearly 30% of the flat columns.',
      `They are on ${spikes}%. Decoration has replaced them.`,
    ],
    ko: ['가시는 평평한 기둥의 30%쯤에 그대로 남습니다.', `${spikes}%만 남았습니다. 장식이 가시를 덮어썼습니다.`],
  });
  const free = columns.filter(({ feature }) => feature !== 'spike');
  const [rock, grass, none] = [shareOf('rock', free), shareOf('grass', free), shareOf('none', free)];
  game.expect(Math.abs(rock - 14) <= 4 && Math.abs(grass - 43) <= 5 && Math.abs(none - 43) <= 5, {
    en: [
      'Rock, grass and none come up 1, 3 and 3 times in 7: about 14%, 43% and 43%.',
      `They were ${rock}%, ${grass}% and ${none}%.`,
    ],
    ko: [
      '바위, 풀, 빈 땅이 7번 중 1, 3, 3번, 즉 14%, 43%, 43%쯤 나옵니다.',
      `${rock}%, ${grass}%, ${none}%가 나왔습니다.`,
    ],
  });
};
