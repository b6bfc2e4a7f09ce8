import { defineText } from 'oraksil/browser';
import { text as shared } from '../text.ts';

export const text = defineText({
  en: {
    ...shared.en,
    duo: 'Duo',
    duoHint: 'Two cranes, one score. Stay by a fallen friend’s lantern to revive them.',
    firstPlayer: '1P',
    secondPlayer: '2P',
    you: 'YOU',
    stayNear: 'STAY NEAR',
    revived: 'REVIVED!',
  },
  ko: {
    ...shared.ko,
    duo: '2인 협동',
    duoHint: '학 두 마리, 점수는 하나. 쓰러진 친구의 등불 곁에 머물면 되살아나요.',
    firstPlayer: '1P',
    secondPlayer: '2P',
    you: '나',
    stayNear: '곁에 머물기',
    revived: '부활!',
  },
});
