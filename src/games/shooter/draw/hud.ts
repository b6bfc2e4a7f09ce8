import { clamp, colours, fadeAt, inflate, type Rect, rect, roundTo } from 'oraksil';
import { PIXEL } from '../art/index.ts';
import { INTERLUDES, secondsLeft } from '../boss.ts';
import { attackNameOf, planOf } from '../bosses.ts';
import { legOf } from '../legs.ts';
import type { Boss, State } from '../state.ts';
import { LULL } from '../voyage.ts';
import type { ShooterScreen } from './screen.ts';

const STAGES = [
  ['stage1', 'sea1'],
  ['stage2', 'sea2'],
  ['stage3', 'sea3'],
] as const;
const BAR = rect(16, 58, 610, 14);

/** The tutorial's boss flies along the top edge, so its bar is at the bottom. */
const LOW_BAR = rect(200, 776, 300, 14);

const digits = (score: number): string => String(Math.round(score)).padStart(7, '0');

function drawBanner(screen: ShooterScreen, small: string, large: string, colour: number, alpha: number): void {
  if (alpha <= 0) return;
  screen.rect(rect(0, 350, screen.width, 110), colours.ink, { alpha: alpha * 0.75 });
  screen.sprite('trim', { x: screen.tick, y: 340 }, { repeat: 'x', alpha });
  screen.sprite('trim', { x: -screen.tick, y: 460 }, { repeat: 'x', alpha });
  screen.text(small, { x: 350, y: 360 }, { align: 'centre', colour, alpha });
  screen.text(large, { x: 350, y: 392 }, { align: 'centre', scale: 4, alpha });
}

function drawHealth(screen: ShooterScreen, boss: Boss, bar: Rect): void {
  const filling = boss.doing === 'fighting' ? boss.health / boss.fullHealth : boss.ticks / INTERLUDES[boss.doing];
  const width = roundTo((bar.width - 8) * clamp(filling, 0, 1), PIXEL);
  screen.rect(bar, colours.ink);
  screen.rect(inflate(bar, -4), colours.dusk, { thickness: 2 });
  screen.rect(rect(bar.x + 4, bar.y + 4, width, 6), colours.red);
  screen.rect(rect(bar.x + 4, bar.y + 4, width, 2), colours.pink);
}

function drawPhase(screen: ShooterScreen, boss: Boss): void {
  const { words } = screen;
  const seconds = secondsLeft(boss) ?? 0;
  drawHealth(screen, boss, BAR);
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
  if (boss.clean && boss.doing === 'fighting')
    screen.text(words.clean, { x: BAR.x + BAR.width, y: 74 }, { align: 'right', colour: colours.amber });
}

function drawScore(screen: ShooterScreen, { score }: State): void {
  screen.text(digits(score), { x: 14, y: 1 }, { scale: 3, colour: colours.yellow });
  if (screen.record === undefined) return;
  screen.text(
    `${screen.words.best} ${digits(screen.record)}`,
    { x: 686, y: 8 },
    { align: 'right', colour: colours.silver },
  );
}

/** What is along the bottom thins out when the crane comes near, so that it hides nothing. */
function alphaNear({ crane }: State): number {
  return crane.y > 720 && Math.abs(crane.x - 350) > 150 ? 0.35 : 1;
}

function drawIcons(
  screen: ShooterScreen,
  icon: 'lifeIcon' | 'bombIcon',
  count: number,
  y: number,
  alpha: number,
): void {
  for (let index = 0; index < count; index++)
    screen.sprite(icon, { x: 26 + index * 28, y }, { anchor: 'centre', alpha });
}

function drawSupplies(screen: ShooterScreen, state: State): void {
  const { words, tuning } = screen;
  const { crane, grazes } = state;
  const alpha = alphaNear(state);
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

function drawClassicHud(screen: ShooterScreen, state: State): void {
  drawScore(screen, state);
  drawIcons(screen, 'lifeIcon', state.crane.lives, 780, alphaNear(state));
  if (state.boss?.doing === 'fighting') drawHealth(screen, state.boss, LOW_BAR);
}

function drawArcadeHud(screen: ShooterScreen, state: State): void {
  const { words, conditions } = screen;
  const { boss, legTicks } = state;
  const leg = legOf(state);
  const [stage, sea] = STAGES[leg.stage] ?? STAGES[0];
  const difficulty = words[conditions.options.difficulty as 'easy' | 'normal' | 'hard'];
  screen.rect(rect(0, 0, screen.width, 44), colours.ink, { layer: 'header', alpha: 0.8 });
  screen.sprite('trim', { x: 0, y: 42 }, { layer: 'header', repeat: 'x' });
  screen.text(`${words[stage]}  ${difficulty}`, { x: 340, y: 8 }, { align: 'centre', colour: colours.silver });
  drawScore(screen, state);
  drawSupplies(screen, state);
  if (boss && boss.doing !== 'sinking') drawPhase(screen, boss);
  if (leg.start === stage) drawBanner(screen, words[stage], words[sea], colours.cyan, fadeAt(legTicks, LULL));
  if (boss?.doing === 'arriving' && boss.name !== 'classicTurtle') {
    drawBanner(screen, words.warning, words[boss.name], colours.pink, fadeAt(boss.ticks, INTERLUDES.arriving - 20));
  }
}

export function drawHud(screen: ShooterScreen, state: State): void {
  screen.layer('hud');
  if (screen.conditions.mode === 'classic') drawClassicHud(screen, state);
  else drawArcadeHud(screen, state);
  if (state.ending?.outcome === 'won') drawBanner(screen, screen.words.title, screen.words.victory, colours.yellow, 1);
}
