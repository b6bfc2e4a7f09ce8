import { angled, byRank, every, nWay, pause, randomly, readBulletML, sequence, shot } from 'oraksil/parts';
import { LOOKS } from '../../sizes.ts';
import { type Attack, aimedBurst, sway } from './attack.ts';

const xml = `
<bulletml>
  <action label="topLeft"><actionRef label="rack"><param>-1</param></actionRef></action>
  <action label="topRight"><wait>50</wait><actionRef label="rack"><param>1</param></actionRef></action>

  <!-- A rack of rockets goes off to one side, each a little lower than the last. -->
  <action label="rack">
    <fire><direction type="absolute">$1 * (62 + 14 * $rand)</direction><bulletRef label="rocket"/></fire>
    <repeat><times>2 + 3 * $rank</times><action>
      <wait>6</wait>
      <fire><direction type="sequence">$1 * (34 - 14 * $rank)</direction><bulletRef label="rocket"/></fire>
    </action></repeat>
    <wait>85</wait>
    <actionRef label="rack"><param>$1</param></actionRef>
  </action>

  <bullet label="rocket">
    <speed>4.6</speed>
    <action>
      <changeSpeed><speed>0.4</speed><term>70</term></changeSpeed>
      <accel><vertical>1.6</vertical><term>70</term></accel>
      <wait>72</wait>
      <fire><direction type="absolute">118 + 16 * $rand</direction><bulletRef label="arrow"/></fire>
      <repeat><times>4 + 3 * $rank</times><action>
        <fire><direction type="sequence">110 / (4 + 3 * $rank)</direction><bulletRef label="arrow"/></fire>
      </action></repeat>
      <vanish/>
    </action>
  </bullet>

  <bullet label="arrow">
    <speed>0.8</speed>
    <action><changeSpeed><speed>2.8 + 0.8 * $rank</speed><term>80</term></changeSpeed></action>
  </bullet>
</bulletml>`;

/** Rockets arc out and burst into falling arrows. Written in BulletML. */
export const fireArrows: Attack = {
  health: 820,
  seconds: 40,
  motion: sway(60, 0.5),
  core: [...readBulletML(xml, { looks: { rocket: LOOKS.flame, arrow: LOOKS.arrow } }), aimedBurst(140)],
  turret: ({ x, y }) =>
    sequence(pause(150 + x + y), every(240, nWay(byRank(2, 4), 70, shot({ speed: 1.9, look: LOOKS.orb })))),
  wreck: () => every(100, angled(randomly(-35, 35), shot({ speed: 3, look: LOOKS.arrow }))),
};
