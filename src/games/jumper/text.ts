import { defineText } from 'oraksil/browser';

export const text = defineText({
  en: {
    title: 'Moon Rabbit',
    tagline: 'Hop from the rooftops to the Moon',
    arcadeHint: 'Gather 15 rice cakes to land on the Moon, then keep climbing',
    classicHint: 'Climb through a meteor shower. One touch ends it',
    jump: 'Jump',
    fire: 'Fire',
    best: 'Best',
    combo: 'Combo',
    shot: 'More carrots!',
    shield: 'Shield!',
    hourglass: 'Slow meteors!',
    gong: 'All clear!',
    moonNear: 'The Moon is near!',
    moonReached: 'Welcome home!',
    onwards: 'On to the stars',
  },
  ko: {
    title: '달토끼',
    tagline: '지붕에서 달까지 깡충깡충',
    arcadeHint: '떡 15개를 모아 달에 내려앉고, 더 높이 올라가요',
    classicHint: '유성우를 뚫고 올라가요. 한 번만 맞아도 끝!',
    jump: '점프',
    fire: '발사',
    best: '최고',
    combo: '콤보',
    shot: '당근 추가!',
    shield: '보호막!',
    hourglass: '느린 유성!',
    gong: '싹쓸이!',
    moonNear: '달이 가까워요!',
    moonReached: '달에 도착!',
    onwards: '이제 별을 향해',
  },
});

export type Word = keyof typeof text.en;
