import { defineMissions } from 'oraksil';
import { game } from './rules.ts';

export const missions = defineMissions(game, [
  {
    id: 'pick-up',
    text: { en: 'Brake in a bay to pick up a fare', ko: '승강장에서 감속해 손님 태우기' },
    count: 'pickedUp',
  },
  { id: 'near-misses', text: { en: 'Make 5 near misses', ko: '아슬아슬하게 5번 스치기' }, count: 'nearMiss', times: 5 },
  { id: 'drop-off', text: { en: 'Drop off a fare', ko: '손님 내려 주기' }, count: 'droppedOff' },
  {
    id: 'bridge',
    text: { en: 'Reach the bridge', ko: '한강 다리까지 가기' },
    count: 'stageBegan',
    unlocks: 'mintCab',
  },
  {
    id: 'combo',
    text: { en: 'Build a combo of 5', ko: '콤보 5 만들기' },
    count: 'nearMiss',
    when: (_, { combo }) => combo >= 5,
  },
  {
    id: 'smooth-ride',
    text: { en: 'Carry a fare without a bump or a skid', ko: '부딪히거나 미끄러지지 않고 손님 모시기' },
    count: 'droppedOff',
    without: ['crashed', 'glanced', 'slipped'],
    resetOn: ['pickedUp'],
  },
  {
    id: 'no-brake',
    text: { en: 'Make 10 near misses without braking', ko: '브레이크 없이 10번 스치기' },
    count: 'nearMiss',
    times: 10,
    resetOn: ['braked'],
    when: (_, { taxi }) => taxi.pedal !== 'brake',
  },
  {
    id: 'tunnel',
    text: { en: 'Reach the tunnel', ko: '남산 터널까지 가기' },
    count: 'stageBegan',
    when: ({ value }) => value === 3,
    unlocks: 'blossomCab',
  },
  { id: 'four-fares', text: { en: 'Drop off 4 fares', ko: '손님 4명 내려 주기' }, count: 'droppedOff', times: 4 },
  {
    id: 'top-combo',
    text: { en: 'Build a combo of 10', ko: '콤보 10 만들기' },
    count: 'nearMiss',
    when: (_, { combo }) => combo >= 10,
  },
  {
    id: 'no-crash',
    text: { en: 'Reach the tunnel without a crash', ko: '사고 없이 남산 터널까지 가기' },
    count: 'stageBegan',
    when: ({ value }) => value === 3,
    without: ['crashed'],
  },
  {
    id: 'dawn',
    text: { en: 'Drive until dawn', ko: '동틀 때까지 달리기' },
    count: 'stageBegan',
    when: ({ value }) => value === 5,
    unlocks: 'deluxeCab',
  },
]);
