import { defineText } from 'oraksil/browser';

export const text = defineText({
  en: {
    title: 'Night Market',
    tagline: 'A hungry cat, and alleys that will not keep still',
    arcadeHint: 'Tap a turn early. Quick snacks chain and buy time; dogs take it away.',
    classicHint: 'Sixty seconds. Hold a key to turn, and every snack makes you faster.',
    time: 'TIME',
    score: 'SCORE',
    best: 'RECORD',
    chain: 'CHAIN',
    speed: 'SPEED',
    market: 'MARKET',
    seconds: 's',
    moving: 'The stalls are moving!',
    golden: 'Golden snack!',
    woof: 'Woof!',
    closed: 'Closing time!',
  },
  ko: {
    title: '야시장',
    tagline: '배고픈 고양이와 자꾸 바뀌는 골목',
    arcadeHint: '방향은 미리 눌러 두세요. 연달아 먹으면 점수와 시간이 늘고, 개에게 잡히면 시간이 줄어요.',
    classicHint: '제한 시간 60초. 방향키를 누른 채로 꺾고, 먹을수록 빨라져요.',
    time: '시간',
    score: '점수',
    best: '최고 기록',
    chain: '연속',
    speed: '속도',
    market: '장터',
    seconds: '초',
    moving: '골목이 바뀝니다!',
    golden: '황금 달고나!',
    woof: '멍멍!',
    closed: '오늘 장사 끝!',
  },
});

export type Word = keyof typeof text.en;
