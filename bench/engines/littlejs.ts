// The release build, with no collision solver: objects move by their velocity, and hits are distance tests.
import * as little from 'littlejsengine';
import {
  BOUNDS,
  BULLET_RADIUS,
  bulletImage,
  drawing,
  ENEMIES,
  ENEMY_RADIUS,
  type Entry,
  FIELD,
  movers,
  PLAYER,
  SHOTS,
  touches,
} from '../contenders/scene.ts';

const NOTHING = (): void => undefined;

class Bullet extends little.EngineObject {
  override update(): void {
    const { x, y } = this.pos;
    if (x < BOUNDS.x || x > BOUNDS.x + BOUNDS.width || y < BOUNDS.y || y > BOUNDS.y + BOUNDS.height) this.destroy();
  }
}

export const step: Entry = async (count) => {
  const [bullets = [], shots = []] = [count, SHOTS].map((length) => Array.from({ length }, () => new Bullet()));
  let hits = 0;
  const collide = (): void => {
    for (const { pos } of bullets)
      if (touches(pos.x - PLAYER.x, pos.y - PLAYER.y, PLAYER.radius + BULLET_RADIUS)) hits++;
    for (const enemy of ENEMIES) {
      for (const { pos } of shots) if (touches(pos.x - enemy.x, pos.y - enemy.y, ENEMY_RADIUS + BULLET_RADIUS)) hits++;
    }
  };
  little.setHeadlessMode(true);
  little.setEngineManualStep(true);
  await little.engineInit(NOTHING, NOTHING, collide, NOTHING, NOTHING);
  return {
    reset(): void {
      hits = 0;
      for (const group of [bullets, shots]) {
        const { x, y, vx, vy } = movers(group.length);
        for (const [index, { pos, velocity }] of group.entries()) {
          pos.set(x[index], y[index]);
          velocity.set(vx[index], vy[index]);
        }
      }
    },
    tick: () => little.engineStep(),
    proof: () => [hits, bullets.reduce((sum, { pos }) => sum + pos.x, 0)],
  };
};

/** `drawTile` straight from the arrays, with no objects. */
export const draw: Entry = async (count) => {
  let shown = movers(count);
  const [place, size] = [little.vec2(), little.vec2(8)];
  const render = (): void => {
    const tile = little.tile(0, 8);
    for (let index = 0; index < count; index++) little.drawTile(place.set(shown.x[index], shown.y[index]), size, tile);
  };
  little.setEngineManualStep(true);
  little.setCanvasFixedSize(little.vec2(FIELD.width, FIELD.height));
  little.glSetAntialias(false);
  little.setCameraScale(1);
  little.setCameraPos(little.vec2(FIELD.width / 2, FIELD.height / 2));
  await little.engineInit(NOTHING, NOTHING, NOTHING, render, NOTHING, [bulletImage().toDataURL()]);
  return drawing(shown, little.glCanvas, (at) => {
    shown = at;
    little.engineStep();
  });
};
