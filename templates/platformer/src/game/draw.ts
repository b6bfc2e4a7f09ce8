import { colours, fadeAt, frameAt, millisecondsAt, rect, sin, type Vector, wrap } from 'oraksil';
import { drawMap, drawPanel, drawTransition, type Screen } from 'oraksil/browser';
import { animatorFrame, findObjects, frameOfTag, worldToScreen } from 'oraksil/parts';
import { tags } from '../../assets/sprites.ts';
import { art } from './art.ts';
import { isPlaying } from './hero.ts';
import { feetOf, mapOf, nameOf } from './levels.ts';
import type { Hero, Level, State, Tag } from './state.ts';
import type { text } from './text.ts';

type GameScreen = Screen<{
  sprite: keyof typeof art;
  layer: 'play' | 'hud';
  word: keyof typeof text.en;
  tuning: never;
}>;

/** Draws a looping animation of the sprite sheet, standing at a point. */
function drawLoop(screen: GameScreen, tag: Tag, feet: Vector, { flipX = false, scale = 1, lift = 0 } = {}): void {
  const frame = frameOfTag(tags[tag], millisecondsAt(screen.tick));
  screen.sprite('sprites', feet, { frame, anchor: 'bottom', flipX, scale, offset: { x: 0, y: 1 - lift } });
}

/** Petals, embers or snow, as the map's properties say. They repeat every 512 by 288 pixels of the world. */
function drawDust(screen: GameScreen, { level, camera }: State): void {
  const { dustColour, dustFall } = mapOf(level).properties;
  for (let n = 0; n < 48; n++) {
    const x = camera.x + wrap(n * 197 - screen.tick * 0.2 + 8 * sin(screen.tick + n * 50) - camera.x, 512);
    const y = camera.y + wrap(n * n * 37 + screen.tick * dustFall - camera.y, 288);
    screen.rect(rect(x, y, 1 + (n % 2), 1 + (n % 2)), dustColour, { alpha: 0.7 });
  }
}

function drawThings(screen: GameScreen, level: Level): void {
  const map = mapOf(level);
  const bob = (phase: number): number => Math.round(1.5 * sin(4 * screen.tick + phase));
  for (const feet of findObjects(map, 'checkpoint').map(feetOf)) {
    drawLoop(screen, feet.x === level.checkpoint.x && feet.y === level.checkpoint.y ? 'awake' : 'asleep', feet);
  }
  for (const feet of findObjects(map, 'goal').map(feetOf)) {
    drawLoop(screen, 'pony', feet);
    if (level.clearedTicks === 0) screen.sprite('arrow', { x: feet.x, y: feet.y - 32 + bob(0) }, { anchor: 'bottom' });
  }
  for (const lift of level.lifts) screen.sprite('lift', lift);
  for (const pickup of level.pickups) drawLoop(screen, pickup.kind, pickup, { lift: bob(2 * pickup.x) });
  for (const enemy of level.enemies) drawLoop(screen, enemy.kind, enemy, { flipX: enemy.facing < 0 });
}

export function drawHero(screen: GameScreen, hero: Hero): void {
  if (hero.hearts === 0 && hero.hurtTicks === 0) return;
  screen.sprite(hero.player === 0 ? 'sprites' : 'partner', hero, {
    frame: animatorFrame(hero.animator, tags),
    anchor: 'bottom',
    offset: { x: 0, y: 1 },
    flipX: hero.facing < 0,
    alpha: hero.safeTicks > 0 && frameAt(hero.safeTicks, 2, 12) === 0 ? 0.5 : 1,
  });
}

function drawHud(screen: GameScreen, { heroes, level, camera, score, tangerines }: State): void {
  const panel = { border: 3, scale: 2 };
  for (const hero of heroes) {
    const top = 8 + 40 * hero.player;
    const left = heroes.length > 1 ? 38 : 16;
    drawPanel(screen, art.panel, rect(8, top, left + 26 * Math.max(hero.hearts, 1), 38), panel);
    for (let n = 0; n < hero.hearts; n++)
      drawLoop(screen, 'heart', { x: left + 13 + 26 * n, y: top + 28 }, { scale: 2 });
    if (heroes.length === 1) continue;
    const colour = hero.player === 0 ? colours.amber : colours.white;
    screen.text(`${hero.player + 1}`, { x: 20, y: top + 6 }, { colour });
    const overHead = worldToScreen(camera, { x: hero.x, y: hero.y - 24 });
    if (isPlaying(hero))
      screen.text(`${hero.player + 1}`, overHead, { colour, align: 'centre', offset: { x: 0, y: -26 } });
  }
  drawPanel(screen, art.panel, rect(screen.width - 188, 8, 180, 38), panel);
  drawLoop(screen, 'tangerine', { x: screen.width - 166, y: 37 }, { scale: 2 });
  screen.text(`${tangerines}`, { x: screen.width - 148, y: 14 });
  screen.text(`${score}`, { x: screen.width - 20, y: 14 }, { align: 'right', colour: colours.yellow });

  const isCleared = level.clearedTicks > 0;
  const banner = isCleared ? screen.words.cleared : `${level.index + 1}. ${screen.words[nameOf(level)]}`;
  const alpha = fadeAt(isCleared ? level.clearedTicks : level.clock, 150);
  screen.text(banner, { x: screen.width / 2, y: 12 }, { align: 'centre', alpha });
}

export function draw(screen: GameScreen, state: State): void {
  const { camera, level, heroes, transition } = state;
  screen.camera(camera, camera.zoom);
  drawMap(screen, mapOf(level));
  drawDust(screen, state);
  drawThings(screen, level);
  for (const hero of heroes) drawHero(screen, hero);
  screen.layer('hud');
  drawHud(screen, state);
  const first = heroes.find(isPlaying);
  drawTransition(screen, transition, {
    style: 'iris',
    centre: first && worldToScreen(camera, { x: first.x, y: first.y - 10 }),
  });
}
