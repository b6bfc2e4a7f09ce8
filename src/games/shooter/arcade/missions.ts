import { defineMissions } from 'oraksil';
import { game } from './rules.ts';
import { sectionOf } from './sections.ts';

export const missions = defineMissions(game, [
  {
    id: 'ten-down',
    text: { en: 'Shoot down 10 enemies', ko: '적 10기 격추하기' },
    count: ['destroyed', 'sunk'],
    times: 10,
  },
  { id: 'power-up', text: { en: 'Take a power-up', ko: '화력 강화 아이템 먹기' }, count: 'powerTaken' },
  { id: 'bomb', text: { en: 'Clear the sky with a bomb', ko: '폭탄으로 탄막 지우기' }, count: 'bombed' },
  {
    id: 'graze',
    text: { en: 'Graze 20 bullets', ko: '총알 20발 스치기' },
    count: 'grazed',
    times: 20,
    unlocks: 'kingfisher',
  },
  { id: 'gunboat', text: { en: 'Sink a gunboat', ko: '전투선 한 척 격침하기' }, count: 'sunk' },
  {
    id: 'kite',
    text: { en: 'Break the Shield Kite in time', ko: '시간 안에 방패연 격파하기' },
    count: 'phaseBroken',
    when: (_, { boss }) => boss?.name === 'kite',
  },
  {
    id: 'multiplier',
    text: { en: 'Raise the multiplier to ×3', ko: '점수 배율 ×3 만들기' },
    count: 'multiplierRaised',
    when: ({ value }) => value >= 3,
  },
  {
    id: 'turrets',
    text: { en: 'Destroy two turrets in one phase', ko: '한 페이즈에 포탑 둘 부수기' },
    count: 'turretLost',
    times: 2,
    resetOn: ['phaseBroken', 'phaseOutlasted'],
    unlocks: 'celadon',
  },
  { id: 'saved', text: { en: 'Bomb just after a hit, and live', ko: '맞은 직후 폭탄으로 살아남기' }, count: 'saved' },
  {
    id: 'clean-phases',
    text: { en: 'Break 3 phases with no hit or bomb', ko: '피격과 폭탄 없이 페이즈 3개 깨기' },
    count: 'phaseBroken',
    times: 3,
    when: (_, { boss }) => boss?.noMiss === true,
  },
  {
    id: 'lantern-bay',
    text: { en: 'Reach Lantern Bay', ko: '등불 포구에 도착하기' },
    count: 'stageBegan',
    when: (_, state) => sectionOf(state).stage === 2,
  },
  {
    id: 'turtle',
    text: { en: 'Sink the Iron Turtle', ko: '철거북 격침하기' },
    count: 'bossSunk',
    when: (_, state) => sectionOf(state).start === 'turtle',
    unlocks: 'phoenix',
  },
]);
