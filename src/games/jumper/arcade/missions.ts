import { defineMissions } from 'oraksil';
import { PIXELS_TO_A_METRE } from '../sizes.ts';
import { game } from './rules.ts';

export const missions = defineMissions(game, [
  { id: 'cakes', text: { en: 'Gather 3 rice cakes', ko: '떡 3개 모으기' }, count: 'cakeTaken', times: 3 },
  { id: 'meteor', text: { en: 'Shoot down a meteor', ko: '유성 쏘아 맞히기' }, count: 'meteorShot' },
  { id: 'stomp', text: { en: 'Stomp on a toad or a magpie', ko: '두꺼비나 까치 밟기' }, count: 'stomped' },
  { id: 'drum', text: { en: 'Bounce on a drum', ko: '북 밟고 튀어 오르기' }, count: 'sprang', unlocks: 'peachRabbit' },
  { id: 'power-ups', text: { en: 'Take 3 power-ups', ko: '아이템 3개 얻기' }, count: 'giftTaken', times: 3 },
  { id: 'combo', text: { en: 'Make a combo of 2 in the air', ko: '공중에서 콤보 2 만들기' }, count: 'comboRose' },
  {
    id: 'clean-cakes',
    text: { en: 'Gather 6 cakes without losing a heart', ko: '하트를 잃지 않고 떡 6개 모으기' },
    count: 'cakeTaken',
    times: 6,
    resetOn: ['hurt', 'fell'],
  },
  {
    id: 'space',
    text: { en: 'Climb to 1,000 m', ko: '1,000m까지 오르기' },
    count: ['landed', 'sprang'],
    when: (_, { height }) => height >= 1000 * PIXELS_TO_A_METRE,
    unlocks: 'hanbokRabbit',
  },
  { id: 'gong', text: { en: 'Strike a gong', ko: '징 울리기' }, count: 'gongStruck' },
  {
    id: 'long-combo',
    text: { en: 'Make a combo of 4 in the air', ko: '공중에서 콤보 4 만들기' },
    count: 'comboRose',
    when: ({ value }) => value >= 4,
  },
  { id: 'moon', text: { en: 'Land on the Moon', ko: '달에 내려앉기' }, count: 'moonReached' },
  {
    id: 'clean-moon',
    text: { en: 'Land on the Moon without a fall', ko: '한 번도 떨어지지 않고 달에 가기' },
    count: 'moonReached',
    // A fall that costs no heart has no `fell`, but every fall that is survived has a rescue.
    without: ['rescued'],
    unlocks: 'goldenRabbit',
  },
]);
