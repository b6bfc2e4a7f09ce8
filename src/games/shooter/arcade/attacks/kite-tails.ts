import { angled, byRank, every, nWay, type Pattern, ring, sequence, shot, spiral } from 'oraksil/parts';
import { LOOKS } from '../../sizes.ts';
import { type Attack, aimedBurst, sway } from './attack.ts';

const ribbon = nWay(byRank(3, 5), 110, shot({ speed: byRank(2.4, 3.4), look: LOOKS.petal }));
const swing = (direction: number): Pattern =>
  angled(-27 * direction, spiral({ every: byRank(9, 6), turn: 6 * direction, count: 10 }, ribbon));

/** Ribbons that swing from side to side, as a kite's tails do. */
export const kiteTails: Attack = {
  health: 330,
  seconds: 25,
  motion: sway(150, 1.5),
  core: [
    every(22, sequence(swing(1), swing(-1))),
    spiral({ every: 130, turn: 9 }, ring(byRank(10, 22), shot({ speed: 2, look: LOOKS.orb }))),
    aimedBurst(150),
  ],
};
