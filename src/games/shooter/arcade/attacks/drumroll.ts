import { readBulletML } from 'oraksil/parts';
import { LOOKS } from '../../sizes.ts';
import { type Attack, aimedBurst, sway } from './attack.ts';

const xml = `
<bulletml>
  <!-- Two heavy beats, and a roll. -->
  <action label="top">
    <repeat><times>999</times><action>
      <actionRef label="beat"><param>0</param></actionRef>
      <actionRef label="beat"><param>0.5</param></actionRef>
      <repeat><times>30 + 40 * $rank</times><action>
        <fire><direction type="sequence">125.5</direction><bulletRef label="tap"/></fire>
        <fire><direction type="sequence">120</direction><bulletRef label="tap"/></fire>
        <wait>1</wait>
      </action></repeat>
      <wait>45 - 20 * $rank</wait>
    </action></repeat>
  </action>

  <action label="beat">
    <fire><direction type="aim">$1 * 360 / (16 + 16 * $rank)</direction><bulletRef label="boom"/></fire>
    <repeat><times>15 + 16 * $rank</times><action>
      <fire><direction type="sequence">360 / (16 + 16 * $rank)</direction><bulletRef label="boom"/></fire>
    </action></repeat>
    <wait>28</wait>
  </action>

  <bullet label="boom">
    <speed>7</speed>
    <action><changeSpeed><speed>1.9 + 0.6 * $rank</speed><term>30</term></changeSpeed></action>
  </bullet>
  <bullet label="tap"><speed>2.6 + 0.8 * $rank</speed></bullet>
</bulletml>`;

/** Rings on the beat, and a spiral on the roll. Written in BulletML. */
export const drumroll: Attack = {
  health: 520,
  seconds: 28,
  motion: sway(120, 2, 110),
  core: [...readBulletML(xml, { looks: { boom: LOOKS.orb, tap: LOOKS.needle } }), aimedBurst(190)],
};
