import { defineMissions, TICKS_PER_SECOND } from 'oraksil';
import { game } from './rules.ts';

/** The golden snack counts as a snack. */
const EATING = ['ate', 'goldenEaten'] as const;

export const missions = defineMissions(game, [
  { id: 'snacks', text: { en: 'Eat 5 snacks', ko: '간식 5개 먹기' }, count: EATING, times: 5 },
  {
    id: 'chain',
    text: { en: 'Eat quickly for a ×3 chain', ko: '빠르게 이어 먹어 연속 ×3 만들기' },
    count: EATING,
    when: (_, { chain }) => chain >= 3,
  },
  { id: 'golden', text: { en: 'Eat a golden snack', ko: '황금 달고나 먹기' }, count: 'goldenEaten' },
  {
    id: 'second-market',
    text: { en: 'Eat 10 snacks to reach Flower Lane', ko: '간식 10개를 먹고 꽃 시장 가기' },
    count: 'rebuilt',
    unlocks: 'ginger',
  },
  {
    id: 'no-bumps',
    text: { en: 'Eat 4 snacks without hitting a wall', ko: '벽에 부딪히지 않고 간식 4개 먹기' },
    count: EATING,
    times: 4,
    resetOn: ['bumped'],
  },
  {
    id: 'past-a-dog',
    text: { en: 'Clear a market with a dog, uncaught', ko: '개가 있는 장터를 잡히지 않고 통과하기' },
    count: 'rebuilding',
    when: (_, { market }) => market >= 2,
    without: ['caught'],
    resetOn: ['rebuilt'],
  },
  {
    id: 'top-chain',
    text: { en: 'Reach a ×9 chain', ko: '연속 ×9 만들기' },
    count: EATING,
    when: (_, { chain }) => chain >= 9,
  },
  {
    id: 'three-golden',
    text: { en: 'Eat 3 golden snacks in one run', ko: '한 판에 황금 달고나 3개 먹기' },
    count: 'goldenEaten',
    times: 3,
    unlocks: 'chef',
  },
  {
    id: 'last-seconds',
    text: { en: 'Eat 4 snacks with under 10 s left', ko: '10초도 안 남았을 때 간식 4개 먹기' },
    count: EATING,
    times: 4,
    when: (_, { ticksLeft }) => ticksLeft < 10 * TICKS_PER_SECOND,
  },
  {
    id: 'fifth-market',
    text: { en: 'Reach Snowy Old Town, market 5', ko: '5번째 장터, 눈 내린 한옥 거리 가기' },
    count: 'rebuilt',
    times: 4,
  },
  {
    id: 'long-chain',
    text: { en: 'Eat 20 snacks in one chain', ko: '연속을 끊지 않고 간식 20개 먹기' },
    count: EATING,
    times: 20,
    resetOn: ['chainRanOut', 'caught'],
  },
  {
    id: 'never-caught',
    text: { en: 'Reach market 7 without being caught', ko: '한 번도 잡히지 않고 7번째 장터 가기' },
    count: 'rebuilt',
    times: 6,
    without: ['caught'],
    unlocks: 'royal',
  },
]);
