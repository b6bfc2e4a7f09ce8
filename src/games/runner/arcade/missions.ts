import { defineMissions } from 'oraksil';
import { SEASONS } from '../seasons.ts';
import { TILE } from '../sizes.ts';
import { game } from './rules.ts';

export const missions = defineMissions(game, [
  {
    id: 'persimmons',
    text: { en: 'Pick 20 persimmons', ko: '감 20개 따기' },
    count: 'persimmonTaken',
    times: 20,
  },
  { id: 'feed', text: { en: 'Toss the tiger a rice cake', ko: '호랑이에게 떡 하나 주기' }, count: 'munched' },
  {
    id: 'slide',
    text: { en: 'Slide under a branch for a persimmon', ko: '가지 밑으로 미끄러지며 감 따기' },
    count: 'persimmonTaken',
    when: (_, { child, land }) =>
      child.sliding && land.some(({ feature, x }) => feature === 'branch' && Math.abs(x - child.x) < TILE),
  },
  {
    id: 'summer',
    text: { en: 'Reach summer', ko: '여름까지 달리기' },
    count: 'seasonBegan',
    unlocks: 'azaleaHanbok',
  },
  {
    id: 'golden',
    text: { en: 'Jump late for 3 golden persimmons', ko: '끝에서 뛰어 황금 감 3개 따기' },
    count: 'goldenTaken',
    times: 3,
  },
  {
    id: 'multiplier',
    text: { en: 'Raise the multiplier to ×5', ko: '점수 배율 ×5 만들기' },
    count: 'multiplierRose',
    when: ({ value }) => value === 5,
  },
  {
    id: 'ledges',
    text: { en: 'Run onto 3 crumbling ledges', ko: '무너지는 돌다리 3개 밟기' },
    count: 'cracked',
    times: 3,
  },
  {
    id: 'drums',
    text: { en: 'Bounce on 2 drums', ko: '북을 2번 밟고 날아오르기' },
    count: 'sprang',
    times: 2,
    unlocks: 'moonHanbok',
  },
  {
    id: 'clean',
    text: { en: 'Reach autumn without a stumble or a bump', ko: '넘어지거나 부딪히지 않고 가을까지 가기' },
    count: 'seasonBegan',
    when: (_, { season }) => season === 2,
    without: ['stumbled', 'bumped'],
  },
  { id: 'ice', text: { en: 'Speed over ice 5 times', ko: '얼음판을 5번 내달리기' }, count: 'skated', times: 5 },
  {
    id: 'no-cake',
    text: { en: 'Reach winter without tossing a rice cake', ko: '떡을 던지지 않고 겨울까지 가기' },
    count: 'seasonBegan',
    when: (_, { season }) => season === 3,
    without: ['tossed'],
  },
  {
    id: 'year',
    text: { en: 'Outrun the tiger for a whole year', ko: '사계절 내내 호랑이 따돌리기' },
    count: 'seasonBegan',
    when: (_, { season }) => season === SEASONS.length,
    unlocks: 'sunHanbok',
  },
]);
