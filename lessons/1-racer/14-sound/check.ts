import type { Sound } from 'oraksil/browser';
import type { Check } from '../../check.ts';
import type { State } from './rules.ts';

function canBeHeard(sound: Sound): boolean {
  if ('tones' in sound) return sound.tones.some(canBeHeard);
  if ('file' in sound) return true;
  return sound.frequency >= 20 && sound.frequency <= 20_000 && (sound.volume ?? 1) > 0;
}

export const check: Check<State> = (play) => {
  const game = play();
  game.change((state) => {
    state.cars = [{ x: 285, y: 470, width: 40, height: 88, model: 3, speed: 5, isWrecked: false }];
  });
  game.wait(30);
  const crashes = game.events.filter(({ name }) => name === 'crashed');
  game.expect(crashes.length === 1, {
    en: ["One crash emits `'crashed'` once.", `It was emitted ${crashes.length} times.`],
    ko: ["한 번 충돌하면 `'crashed'` 이벤트를 한 번 보냅니다.", `${crashes.length}번 보냈습니다.`],
  });
  const at = crashes[0]?.at;
  const place = at && `(${Math.round(at.x)}, ${Math.round(at.y)})`;
  game.expect(at !== undefined && Math.abs(at.x - 300) <= 30 && Math.abs(at.y - 658) <= 60, {
    en: [
      'The event says where the cars met, near (300, 658).',
      place ? `It says ${place}.` : 'It has no position, so no explosion can be drawn.',
    ],
    ko: [
      '이벤트에 부딪친 위치, (300, 658) 근처가 담깁니다.',
      place ? `담긴 위치는 ${place}입니다.` : '위치가 없어서 폭발을 그릴 수 없습니다.',
    ],
  });

  game.until(() => game.state.score > 0, 60);
  const sound = game.view.sounds?.passed;
  game.expect(sound !== undefined && canBeHeard(sound), {
    en: [
      'A car has left the screen, so the sound called `passed` plays.',
      sound
        ? 'It cannot be heard. Try a `frequency` from 200 to 2000, and a `volume` above 0.'
        : '`sounds` in view.ts has none of that name.',
    ],
    ko: [
      '차가 화면을 벗어나면 `passed` 소리가 납니다.',
      sound
        ? '들리지 않는 소리입니다. `frequency` 값은 200~2000, `volume` 값은 0보다 크게 해 보세요.'
        : 'view.ts의 `sounds`에 그 이름의 소리가 없습니다.',
    ],
  });
};
