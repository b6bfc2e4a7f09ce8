import { colours, frameAt, rect } from 'oraksil';
import { defineView, type Hitbox } from 'oraksil/browser';
import { art, PIXEL } from '../art/index.ts';
import { drawHalo, drawHull, drawMuzzleGlow, drawTurret, drawWreck } from '../draw/boss.ts';
import { alphaNear, drawBanner, drawHealthBar, drawIcons, drawScore } from '../draw/hud.ts';
import { dimScenery, drawScenery } from '../draw/scenery.ts';
import { layers, type ShooterScreen } from '../draw/screen.ts';
import { drawBullets, drawCraneBody, drawFeathers, drawMuzzleFlash, drawShield } from '../draw/sprites.ts';
import { effects } from '../effects.ts';
import { battle } from '../music.ts';
import { sounds } from '../sounds.ts';
import { text } from '../text.ts';
import { HULL, MUZZLE, TURRET_RADIUS } from '../turtle.ts';
import { bot } from './bot.ts';
import { game, HIT_POINTS, isFlying, MOTION, positionOn, SINK_TICKS, type State, TUNING } from './rules.ts';

type ClassicScreen = ShooterScreen<keyof typeof TUNING>;

/** Classic is played over the first of the three seas. */
const STAGE = 0;
/** The boss flies along the top edge, so its bar is at the bottom. */
const HEALTH_BAR = rect(200, 776, 300, 14);

/** What is drawn later is on top: the hull first, and then each turret in the order of its list. */
function drawBoss(screen: ClassicScreen, { boss, crane }: State): void {
  if (boss.sinkTicks === SINK_TICKS) return;
  dimScenery(screen, STAGE, 1 - boss.sinkTicks / 120);
  if (boss.health > 0) drawHalo(screen, boss, screen.tick, 1.6);
  drawHull(screen, 'turtle', boss, boss.sinkTicks / SINK_TICKS);
  for (const [index, { kind, offset, health, hitAt }] of boss.turrets.entries()) {
    const at = positionOn(boss, offset);
    const share = health / (HIT_POINTS.turret * screen.tuning.bossToughness);
    if (health > 0) drawTurret(screen, boss, crane, { kind, at, share, hitAt });
    else drawWreck(screen, boss, at, index);
  }
  if (boss.health > 0) drawMuzzleGlow(screen, boss, positionOn(boss, MUZZLE));
}

function drawCoins(screen: ClassicScreen, { coins }: State): void {
  for (const [index, coin] of coins.entries()) {
    screen.sprite('coin', coin, { anchor: 'centre', frame: frameAt(screen.tick + index * 5, 4, 6) });
  }
}

function drawCrane(screen: ClassicScreen, { crane }: State): void {
  if (!isFlying(crane)) return;
  drawCraneBody(screen, crane, crane.bank, crane.dyingTicks > 0);
  if (crane.reloadTicks >= screen.tuning.reload - 1) drawMuzzleFlash(screen, crane);
  if (crane.safeTicks > 0) drawShield(screen, crane, crane.safeTicks);
}

function drawHud(screen: ClassicScreen, { crane, boss, score, ending }: State): void {
  const { words, tuning } = screen;
  drawScore(screen, score);
  drawIcons(screen, 'lifeIcon', crane.lives, 780, alphaNear(crane));
  if (boss.health > 0) drawHealthBar(screen, HEALTH_BAR, boss.health / (HIT_POINTS.boss * tuning.bossToughness));
  if (ending?.outcome === 'won') drawBanner(screen, words.title, words.victory, colours.yellow, 1);
}

/** The shapes that the rules test, for the workshop to draw. */
function hitboxes({ crane, boss, shots, bullets }: State, { hitRadius }: { hitRadius: number }): Hitbox[] {
  const turrets = boss.turrets.flatMap(({ health, offset }) =>
    health > 0 ? { ...offset, radius: TURRET_RADIUS } : [],
  );
  const circles = boss.health > 0 ? [...HULL, ...turrets] : [];
  const onBoss = circles.map((circle) => ({ ...positionOn(boss, circle), radius: circle.radius }));
  return [shots, bullets, { x: crane.x, y: crane.y, radius: hitRadius }, ...onBoss];
}

export const view = defineView(game, {
  art,
  pixelSize: PIXEL,
  layers,
  colour: colours.blue,
  emblem: 'emblem',
  text,
  controls: { touch: { steer: { drag: TUNING.speed.value }, automatic: ['fire'] } },
  sounds,
  effects,
  bot,
  music: ({ boss, ending }) => (boss.health > 0 && !ending ? battle : undefined),
  workshop: { hitboxes, motion: MOTION },
  draw(screen, state) {
    drawScenery(screen, STAGE);
    screen.layer('boss');
    drawBoss(screen, state);
    screen.layer('play');
    drawCoins(screen, state);
    drawFeathers(screen, state.shots);
    drawCrane(screen, state);
    screen.layer('hud');
    drawHud(screen, state);
    screen.layer('bullets');
    drawBullets(screen, state.bullets);
  },
  drawGhost(screen, { crane }) {
    if (isFlying(crane)) drawCraneBody(screen, crane, crane.bank, crane.dyingTicks > 0);
  },
});
