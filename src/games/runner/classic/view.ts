// How Classic looks and sounds. The view reads the state and never changes it.

import { clamp, colours, frameAt, rect, sin, standingAt, TICKS_PER_SECOND, type Vector } from 'oraksil';
import { defineView, drawBar, type Hitbox } from 'oraksil/browser';
import { art, PIXEL, type Sprite } from '../art/index.ts';
import { cameraFollowing, PORTRAIT } from '../draw/camera.ts';
import { drawChild, drawShadow, movingPose } from '../draw/child.ts';
import { drawBottomFade, drawCliff, drawDecoration, drawSpike, visibleColumns } from '../draw/ground.ts';
import { drawMiddlePanel, drawRightPanel, drawScorePanel } from '../draw/panels.ts';
import { drawScenery } from '../draw/scenery.ts';
import { layers, type RunnerScreen } from '../draw/screen.ts';
import { seasonTunes } from '../music.ts';
import { text } from '../text.ts';
import { bot } from './bot.ts';
import { effects } from './effects.ts';
import { depthOf, FLAG_X, game, hurtbox, isPit, MAP_WIDTH, type State, spikeBox, TILE, terrainChain } from './rules.ts';
import { sounds } from './sounds.ts';

type ClassicScreen = RunnerScreen<'runSpeed'>;

export const view = defineView(game, {
  art,
  pixelSize: PIXEL,
  layers,
  colour: colours.green,
  emblem: 'tigerFace',
  portrait: PORTRAIT,
  text,
  controls: { keys: { jump: ['Space', 'KeyZ', 'ArrowUp', 'KeyW'] } },
  music: () => seasonTunes[0],
  sounds,
  effects,
  bot,
  workshop: { hitboxes, terrain: { chain: terrainChain, heightOf: depthOf } },
  draw(screen, state) {
    // The camera is the point of the map at the screen's top left. It stops at both ends of the map.
    const camera = cameraFollowing(screen, state.child);
    camera.x = clamp(camera.x, 0, MAP_WIDTH - screen.width);
    screen.camera(camera);
    drawScenery(screen, camera);
    screen.layer('land');
    drawLand(screen, state, camera);
    screen.layer('play');
    drawPlayer(screen, state, colours.cream);
    drawBottomFade(screen);
    screen.layer('hud');
    drawHud(screen, state);
  },
  // A ghost is another player's child, from a replay of the same course.
  drawGhost(screen, ghost, state) {
    screen.layer('ghost');
    if (Math.abs(ghost.child.x - state.child.x) < game.size.width) drawPlayer(screen, ghost);
  },
});

/** The y of the ground at x. A pit has no bottom. */
function groundAt({ land }: State, x: number): number {
  const column = land[Math.floor(x / TILE)];
  if (!column) return 0;
  return isPit(column) ? Number.POSITIVE_INFINITY : column.y;
}

function drawLand(screen: ClassicScreen, state: State, camera: Vector): void {
  const columns = visibleColumns(screen, state.land, camera).filter((column) => !isPit(column));
  for (const column of columns) {
    drawDecoration(screen, column);
    drawCliff(screen, column, [groundAt(state, column.x - TILE), groundAt(state, column.x + TILE)]);
  }
  for (const column of columns) {
    if (column.feature === 'spike') drawSpike(screen, spikeBox(column));
  }
  const flag = { x: FLAG_X, y: groundAt(state, FLAG_X) + PIXEL };
  screen.sprite('flag', flag, { anchor: { x: 0, y: 1 }, frame: frameAt(screen.tick, 4, 8) });
}

function poseOf({ child, phase }: State): Sprite {
  if (phase === 'spiked') return 'hurt';
  // The falling picture has its arms up, so it also serves for cheering.
  return phase === 'finished' ? 'falling' : movingPose(child);
}

function drawPlayer(screen: ClassicScreen, state: State, outline?: number): void {
  const { child, now, phase, endingTicks } = state;
  const hop = phase === 'finished' ? Math.abs(sin(endingTicks * 9)) * 30 : 0;
  drawShadow(screen, child, groundAt(state, child.x), 0.8);
  drawChild(screen, child, {
    pose: poseOf(state),
    now,
    speed: screen.tuning.runSpeed,
    facing: child.facing,
    hop,
    outline,
  });
}

function drawHud(screen: ClassicScreen, { score, now, endingTicks, child }: State): void {
  drawScorePanel(screen, score, 14);

  const right = drawRightPanel(screen);
  const seconds = ((now - endingTicks) / TICKS_PER_SECOND).toFixed(1);
  screen.text(
    seconds,
    { x: right.x + right.width - 14, y: right.y + 14 },
    { align: 'right', scale: 3, colour: colours.cream },
  );

  const middle = drawMiddlePanel(screen);
  const track = rect(middle.x + 26, middle.y + 32, middle.width - 76, 8);
  const progress = clamp(child.x / FLAG_X, 0, 1);
  drawBar(screen, track, progress, colours.lime, { track: colours.dusk });
  screen.sprite('flag', { x: track.x + track.width, y: middle.y + 10 }, { scale: { x: 0.5, y: 0.33 } });
  screen.sprite('childFace', { x: track.x + progress * track.width, y: track.y + 4 }, { anchor: 'centre' });
}

/** The boxes that the rules test near the child, for the workshop to draw. */
function hitboxes({ child, land }: State, { hurtInset }: { hurtInset: number }): Hitbox[] {
  const ground = land.filter((column) => !isPit(column) && Math.abs(column.x - child.x) < game.size.width);
  const spikes = ground.filter((column) => column.feature === 'spike').map(spikeBox);
  const body = standingAt(child, { width: 2 * child.halfWidth, height: child.height });
  return [...ground, ...spikes, body, hurtbox(child, hurtInset)];
}
