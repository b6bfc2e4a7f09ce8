import { aimed, byRank, every, nWay, pause, readBulletML, sequence, shot } from 'oraksil/parts';
import { LOOKS } from '../../sizes.ts';
import { type Attack, aimedBurst, STILL } from './attack.ts';

const xml = `
<bulletml>
  <action label="top">
    <repeat><times>999</times><action>
      <actionRef label="wave"><param>1</param></actionRef>
      <actionRef label="wave"><param>-1</param></actionRef>
    </action></repeat>
  </action>

  <!-- A ring runs out, draws back, and comes in again at a slant. -->
  <action label="wave">
    <fire><direction type="absolute">360 * $rand</direction><bulletRef label="surf"><param>$1</param></bulletRef></fire>
    <repeat><times>17 + 24 * $rank</times><action>
      <fire>
        <direction type="sequence">360 / (18 + 24 * $rank)</direction>
        <bulletRef label="surf"><param>$1</param></bulletRef>
      </fire>
    </action></repeat>
    <wait>46 - 14 * $rank</wait>
  </action>

  <bullet label="surf">
    <speed>5</speed>
    <action>
      <changeSpeed><speed>-0.8</speed><term>55</term></changeSpeed>
      <wait>60</wait>
      <changeDirection><direction type="relative">38 * $1</direction><term>25</term></changeDirection>
      <changeSpeed><speed>2 + 0.8 * $rank</speed><term>40</term></changeSpeed>
    </action>
  </bullet>
</bulletml>`;

/** Rings that run out and draw back like waves, and then cross. Written in BulletML. */
export const springTide: Attack = {
  health: 560,
  seconds: 40,
  motion: STILL,
  core: [...readBulletML(xml, { look: LOOKS.petal }), aimedBurst(130)],
  turret: (_, side) =>
    sequence(pause(110 + 50 * side), every(200, aimed(nWay(3, 50, shot({ speed: 2.6, look: LOOKS.bubble }))))),
  wreck: () => every(110, nWay(byRank(2, 5), 90, shot({ speed: 1.8, look: LOOKS.orb }))),
};
