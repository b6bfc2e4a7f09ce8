import { aimed, byRank, every, nWay, orbit, type Pattern, pause, sequence } from 'oraksil/parts';
import { LOOKS } from '../../sizes.ts';
import { type Attack, aimedBurst, sway } from './attack.ts';

const wheel = (spin: number, look: number): Pattern =>
  orbit({ count: byRank(9, 15), radius: 46, spin, speed: byRank(2, 2.6), look });

/** Wheels of goblin fire, each circling a centre that rolls down the screen. */
export const goblinFire: Attack = {
  health: 620,
  seconds: 30,
  motion: sway(170, 2.5, 100),
  core: [
    every(
      byRank(90, 62),
      sequence(
        aimed(nWay(3, 90, wheel(1.4, LOOKS.wisp))),
        pause(byRank(90, 62)),
        nWay(4, 130, wheel(-1.4, LOOKS.pellet)),
      ),
    ),
    aimedBurst(120),
  ],
};
