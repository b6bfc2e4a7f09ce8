import { aimed, byRank, every, inTurn, nWay, orbit, type Pattern, pause } from 'oraksil/parts';
import { LOOKS } from '../field.ts';
import { type Attack, prod, sway } from './attack.ts';

const wheel = (spin: number, look: number): Pattern =>
  orbit({ count: byRank(6, 10), radius: 56, spin, speed: byRank(1.6, 2.1), look });

/** Wheels of goblin fire, each circling a centre that rolls down the screen. */
export const goblinFire: Attack = {
  health: 620,
  seconds: 30,
  motion: sway(170, 2.5, 100),
  core: [
    every(
      byRank(90, 62),
      inTurn(
        aimed(nWay(3, 100, wheel(1.4, LOOKS.wisp))),
        pause(byRank(90, 62)),
        nWay(4, 140, wheel(-1.4, LOOKS.pellet)),
      ),
    ),
    prod(120),
  ],
};
