import * as Phaser from 'phaser';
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
} from '../contenders/scene.ts';

type Body = Phaser.Physics.Arcade.Body;
const FRAME_MS = 1000 / 60;

/** A scene of a game whose own loop is stopped. */
function boot(config: Phaser.Types.Core.GameConfig): Promise<Phaser.Scene> {
  return new Promise((resolve) => {
    function create(this: Phaser.Scene): void {
      // The loop starts only after the first scene is made.
      this.game.events.once('poststep', () => {
        this.game.loop.stop();
        resolve(this);
      });
    }
    new Phaser.Game({ ...FIELD, banner: false, audio: { noAudio: true }, scene: { create }, ...config });
  });
}

/** Arcade physics on bare bodies, with the tree off, as its docs advise for thousands that move. */
export const step: Entry = async (count) => {
  const { physics } = await boot({ type: Phaser.HEADLESS, physics: { default: 'arcade', arcade: { useTree: false } } });
  const circle = (radius: number, x = 0, y = 0): Body => {
    const body = physics.add.body(x - radius, y - radius, 2 * radius, 2 * radius).setCircle(radius);
    body.updateCenter();
    return body;
  };
  const [bullets = [], shots = []] = [count, SHOTS].map((length) =>
    Array.from({ length }, () => circle(BULLET_RADIUS)),
  );
  const player = circle(PLAYER.radius, PLAYER.x, PLAYER.y);
  const enemies = ENEMIES.map(({ x, y }) => circle(ENEMY_RADIUS, x, y));
  const bounds = new Phaser.Geom.Rectangle(BOUNDS.x, BOUNDS.y, BOUNDS.width, BOUNDS.height);
  let hits = 0;
  return {
    reset(): void {
      hits = 0;
      for (const group of [bullets, shots]) {
        const { x, y, vx, vy } = movers(group.length);
        for (const [index, body] of group.entries()) {
          body.position.set((x[index] ?? 0) - BULLET_RADIUS, (y[index] ?? 0) - BULLET_RADIUS);
          body.setVelocity(60 * (vx[index] ?? 0), 60 * (vy[index] ?? 0));
        }
      }
    },
    tick(): void {
      physics.world.step(1 / 60);
      for (const group of [bullets, shots]) for (const body of group) body.enable = bounds.contains(body.x, body.y);
      physics.world.overlap(player, bullets, () => hits++);
      physics.world.overlap(enemies, shots, () => hits++);
    },
    proof: () => [hits, bullets.reduce((sum, body) => sum + body.center.x, 0)],
  };
};

/** A Blitter, its fastest way to draw things whose positions the game sets each frame. */
export const draw: Entry = async (count) => {
  const scene = await boot({ type: Phaser.WEBGL, pixelArt: true });
  scene.textures.addCanvas('bullet', bulletImage());
  const blitter = scene.add.blitter(-4, -4, 'bullet');
  const bobs = Array.from({ length: count }, () => blitter.create(0, 0));
  let time = 0;
  return drawing(movers(count), scene.game.canvas, ({ x, y }) => {
    for (let index = 0; index < count; index++) bobs[index]?.setPosition(x[index] as number, y[index] as number);
    time += FRAME_MS;
    scene.game.step(time, FRAME_MS);
  });
};
