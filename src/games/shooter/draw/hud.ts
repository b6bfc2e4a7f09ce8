import { clamp, colours, rect } from 'oraksil';
import { INTERLUDES, secondsLeft } from '../boss.ts';
import { attackNameOf, planOf } from '../bosses.ts';
import { legOf } from '../legs.ts';
import type { Boss, State } from '../state.ts';
import { LULL } from '../voyage.ts';
import type { Canvas } from './canvas.ts';

const STAGES = [
  ['stage1', 'sea1'],
  ['stage2', 'sea2'],
  ['stage3', 'sea3'],
] as const;
const BAR = rect(16, 58, 610, 14);

const digits = (score: number): string => String(Math.round(score)).padStart(7, '0');

/** Fades in and out over a stretch of ticks. */
const fade = (ticks: number, length: number): number => clamp(Math.min(ticks, length - ticks) / 15, 0, 1);

function drawBanner(screen: Canvas, small: string, large: string, colour: number, alpha: number): void {
  if (alpha <= 0) return;
  screen.rect(rect(0, 350, screen.width, 110), colours.ink, { alpha: alpha * 0.75 });
  screen.sprite('trim', { x: screen.tick, y: 340 }, { repeat: 'x', alpha });
  screen.sprite('trim', { x: -screen.tick, y: 460 }, { repeat: 'x', alpha });
  screen.text(small, { x: 350, y: 360 }, { align: 'centre', colour, alpha });
  screen.text(large, { x: 350, y: 392 }, { align: 'centre', scale: 4, alpha });
}

function drawBossBar(screen: Canvas, boss: Boss, hasBonus: boolean): void {
  const { words } = screen;
  const filling = boss.doing === 'fighting' ? boss.health / boss.fullHealth : boss.ticks / INTERLUDES[boss.doing];
  const width = Math.round(((BAR.width - 8) * clamp(filling, 0, 1)) / 2) * 2;
  const seconds = secondsLeft(boss);
  const left = seconds === undefined ? (screen.width - BAR.width) / 2 : BAR.x;
  screen.rect({ ...BAR, x: left }, colours.ink);
  screen.rect(rect(left + 2, BAR.y + 2, BAR.width - 4, BAR.height - 4), colours.dusk, { thickness: 2 });
  screen.rect(rect(left + 4, BAR.y + 4, width, 6), colours.red);
  screen.rect(rect(left + 4, BAR.y + 4, width, 2), colours.pink);
  if (seconds === undefined) return;

  screen.text(
    String(seconds),
    { x: 686, y: 54 },
    { align: 'right', scale: 3, colour: seconds <= 5 ? colours.pink : colours.white },
  );
  const { phases } = planOf(boss);
  for (const index of phases.keys()) {
    screen.sprite('pip', { x: 16 + index * 14, y: 83 }, { frame: Number(index < phases.length - boss.phase) });
  }
  screen.text(words[attackNameOf(boss)], { x: 22 + phases.length * 14, y: 74 }, { colour: colours.cream });
  if (hasBonus) screen.text(words.clean, { x: BAR.x + BAR.width, y: 74 }, { align: 'right', colour: colours.amber });
}

function drawTop(screen: Canvas, { score }: State): void {
  screen.rect(rect(0, 0, screen.width, 44), colours.ink, { alpha: 0.8 });
  screen.sprite('trim', { x: 0, y: 42 }, { repeat: 'x' });
  screen.text(digits(score), { x: 14, y: 1 }, { scale: 3, colour: colours.yellow });
  if (screen.record === undefined) return;
  screen.text(
    `${screen.words.best} ${digits(screen.record)}`,
    { x: 686, y: 8 },
    { align: 'right', colour: colours.silver },
  );
}

/** It thins out when the crane comes near, so that it hides nothing. */
function drawSupplies(screen: Canvas, { crane, grazes }: State, isArcade: boolean): void {
  const { words, tuning } = screen;
  const alpha = crane.y > 720 && Math.abs(crane.x - 350) > 150 ? 0.35 : 1;
  for (let life = 0; life < crane.lives; life++)
    screen.sprite('lifeIcon', { x: 12 + life * 28, y: isArcade ? 744 : 770 }, { alpha });
  for (let bomb = 0; bomb < crane.bombs; bomb++) screen.sprite('bombIcon', { x: 16 + bomb * 28, y: 770 }, { alpha });
  if (!isArcade) return;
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

export function drawHud(screen: Canvas, state: State): void {
  const { words, conditions } = screen;
  const { boss, legTicks, ending } = state;
  const isArcade = conditions.mode === 'arcade';
  const leg = legOf(state);
  const [stage, sea] = STAGES[leg.stage] ?? STAGES[0];
  screen.layer('hud');
  drawTop(screen, state);
  drawSupplies(screen, state, isArcade);
  if (boss && boss.doing !== 'sinking') drawBossBar(screen, boss, boss.clean && boss.doing === 'fighting');
  if (ending?.outcome === 'won') drawBanner(screen, words.title, words.victory, colours.yellow, 1);
  if (!isArcade) return;

  const difficulty = words[conditions.options.difficulty as 'easy' | 'normal' | 'hard'];
  screen.text(`${words[stage]}  ${difficulty}`, { x: 340, y: 8 }, { align: 'centre', colour: colours.steel });
  if (leg.start === stage) drawBanner(screen, words[stage], words[sea], colours.cyan, fade(legTicks, LULL));
  if (boss?.doing === 'arriving' && boss.name !== 'classicTurtle') {
    drawBanner(screen, words.warning, words[boss.name], colours.pink, fade(boss.ticks, INTERLUDES.arriving - 20));
  }
}
