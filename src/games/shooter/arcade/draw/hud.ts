import { colours, fadeAt, rect } from 'oraksil';
import { alphaNear, drawBanner, drawHealthBar, drawIcons, drawScore } from '../../draw/hud.ts';
import type { ShooterScreen } from '../../draw/screen.ts';
import { ACTIVITY_TICKS, secondsLeft } from '../boss.ts';
import { attackNameOf, bossKindOf } from '../bosses.ts';
import { sectionOf } from '../sections.ts';
import { INTRO_TICKS } from '../stages.ts';
import type { ArcadeTuning, Boss, State } from '../state.ts';

const STAGES = [
  ['stage1', 'sea1'],
  ['stage2', 'sea2'],
  ['stage3', 'sea3'],
] as const;
const BAR = rect(16, 58, 610, 14);

function drawPhase(screen: ShooterScreen, boss: Boss): void {
  const { words } = screen;
  const seconds = secondsLeft(boss);
  const share =
    boss.activity === 'fighting' ? boss.health / boss.fullHealth : boss.ticks / ACTIVITY_TICKS[boss.activity];
  drawHealthBar(screen, BAR, share);
  screen.text(
    String(seconds),
    { x: 686, y: 54 },
    { align: 'right', scale: 3, colour: seconds <= 5 ? colours.pink : colours.white },
  );
  const { phases } = bossKindOf(boss);
  for (const index of phases.keys()) {
    screen.sprite('pip', { x: 16 + index * 14, y: 83 }, { frame: Number(index < phases.length - boss.phase) });
  }
  screen.text(words[attackNameOf(boss)], { x: 22 + phases.length * 14, y: 74 }, { colour: colours.cream });
  if (boss.noMiss && boss.activity === 'fighting')
    screen.text(words.noMiss, { x: BAR.x + BAR.width, y: 74 }, { align: 'right', colour: colours.amber });
}

function drawSupplies(screen: ShooterScreen<keyof ArcadeTuning>, { crane, grazes }: State): void {
  const { words, tuning } = screen;
  const alpha = alphaNear(crane);
  drawIcons(screen, 'lifeIcon', crane.lives, 754, alpha);
  drawIcons(screen, 'bombIcon', crane.bombs, 780, alpha);
  screen.text(`${words.graze} ${grazes}`, { x: 688, y: 738 }, { align: 'right', colour: colours.silver, alpha });
  const left = 688 - tuning.mostPower * 10;
  const isFull = crane.power === tuning.mostPower;
  screen.text(
    isFull ? words.full : words.power,
    { x: left - 8, y: 765 },
    { align: 'right', colour: colours.cyan, alpha },
  );
  screen.rect(rect(left - 2, 770, tuning.mostPower * 10 + 2, 20), colours.ink, { alpha });
  for (let cell = 0; cell < tuning.mostPower; cell++) {
    const height = (cell + 1) % tuning.powerPerFeather === 0 ? 16 : 10;
    screen.rect(rect(left + cell * 10, 788 - height, 8, height), cell < crane.power ? colours.cyan : colours.dusk, {
      alpha,
    });
  }
}

export function drawHud(screen: ShooterScreen<keyof ArcadeTuning>, state: State): void {
  const { words, conditions } = screen;
  const { boss, sectionTicks } = state;
  const section = sectionOf(state);
  const [stage, sea] = STAGES[section.stage] ?? STAGES[0];
  const difficulty = words[conditions.options.difficulty as 'easy' | 'normal' | 'hard'];
  screen.rect(rect(0, 0, screen.width, 44), colours.ink, { layer: 'header', alpha: 0.8 });
  screen.sprite('trim', { x: 0, y: 42 }, { layer: 'header', repeat: 'x' });
  screen.text(`${words[stage]}  ${difficulty}`, { x: 340, y: 8 }, { align: 'centre', colour: colours.silver });
  drawScore(screen, state.score);
  drawSupplies(screen, state);
  if (boss && boss.activity !== 'sinking') drawPhase(screen, boss);
  if (section.start === stage)
    drawBanner(screen, words[stage], words[sea], colours.cyan, fadeAt(sectionTicks, INTRO_TICKS));
  if (boss?.activity === 'arriving') {
    drawBanner(screen, words.warning, words[boss.name], colours.pink, fadeAt(boss.ticks, ACTIVITY_TICKS.arriving - 20));
  }
  if (state.ending?.outcome === 'won') drawBanner(screen, words.title, words.victory, colours.yellow, 1);
}
