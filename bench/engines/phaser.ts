import * as Phaser from 'phaser';
import { isJumping, LEVEL, levelRows, RUNNER, runnerStarts } from '../contenders/level.ts';
import { cameraAt, LOOK, LOOKS, lookSheet, mapLayers, moveThings, things } from '../contenders/ordinary-scene.ts';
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
  painting,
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

function stepGame({ game }: Phaser.Scene): void {
  game.step(performance.now(), FRAME_MS);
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
  return drawing(movers(count), scene.game.canvas, ({ x, y }) => {
    for (let index = 0; index < count; index++) bobs[index]?.setPosition(x[index] as number, y[index] as number);
    stepGame(scene);
  });
};

/** Images, which are lighter than its sprites, made once from one sheet and only moved. */
export const sprites: Entry = async (count) => {
  const scene = await boot({ type: Phaser.WEBGL, pixelArt: true });
  const sheet = scene.textures.addCanvas('looks', lookSheet());
  for (const index of LOOKS.keys()) sheet?.add(index, 0, index * LOOK, 0, LOOK, LOOK);
  const all = things(count).map(({ look, angle, tint }) =>
    scene.add.image(0, 0, 'looks', look).setAngle(angle).setTint(tint),
  );
  return drawing(movers(count), scene.game.canvas, (at) => {
    moveThings(all, at);
    stepGame(scene);
  });
};

const mapOn =
  (isOnGpu: boolean): Entry =>
  async (side) => {
    const scene = await boot({ type: Phaser.WEBGL, pixelArt: true });
    scene.textures.addCanvas('looks', lookSheet());
    for (const tiles of mapLayers(side)) {
      const data = Array.from({ length: side }, (_, row) =>
        Array.from(tiles.subarray(row * side, (row + 1) * side), (tile) => tile - 1),
      );
      const map = scene.make.tilemap({ data, tileWidth: LOOK, tileHeight: LOOK, insertNull: !isOnGpu });
      map.createLayer(0, map.addTilesetImage('looks') as Phaser.Tilemaps.Tileset, 0, 0, isOnGpu);
    }
    return painting(scene.game.canvas, (frame) => {
      const { x, y } = cameraAt(frame);
      scene.cameras.main.setScroll(x, y);
      stepGame(scene);
    });
  };

/** A `TilemapLayer`, which draws the tiles that the camera sees. */
export const map: Entry = mapOn(false);

/** A `TilemapGPULayer`, which is one quad whose shader looks each pixel's tile up. It takes only one tile set. */
export const gpuMap: Entry = mapOn(true);

/** Arcade physics on a group, which collides with a layer and finds its own overlaps through the tree. */
export const bodies: Entry = async (count) => {
  const gravity = { x: 0, y: RUNNER.gravity * 60 * 60 };
  const scene = await boot({ type: Phaser.HEADLESS, physics: { default: 'arcade', arcade: { gravity } } });
  const data = levelRows().map((row) => Array.from(row, (cell) => (cell === '#' ? 1 : -1)));
  const level = scene.make.tilemap({ data, tileWidth: LEVEL.tile, tileHeight: LEVEL.tile, insertNull: true });
  const layer = level.createLayer(0, []).setCollision(1);
  const group = scene.physics.add.group();
  const runners = runnerStarts(count).map((start) => {
    const zone = scene.add.zone(0, 0, RUNNER.width, RUNNER.height);
    group.add(zone);
    return { start, body: zone.body as Body, steer: 0 };
  });
  let [tick, jumps, turns, overlaps] = [0, 0, 0, 0];
  scene.physics.add.collider(group, layer);
  // Each pair is offered from both sides. Refusing it spares Phaser the work of measuring the overlap.
  scene.physics.add.overlap(group, group, undefined, () => {
    overlaps += 0.5;
    return false;
  });
  return {
    ticks: RUNNER.ticks,
    reset(): void {
      [tick, jumps, turns, overlaps] = [0, 0, 0, 0];
      for (const runner of runners) {
        runner.body.reset(runner.start.x, runner.start.y - RUNNER.height / 2);
        runner.steer = runner.start.steer;
      }
    },
    tick(): void {
      for (const [index, runner] of runners.entries()) {
        const { body } = runner;
        if (runner.steer > 0 ? body.blocked.right : body.blocked.left) {
          runner.steer *= -1;
          turns++;
        }
        body.setVelocityX(60 * RUNNER.speed * runner.steer);
        if (body.blocked.down && isJumping(tick, index)) {
          body.setVelocityY(-60 * RUNNER.jumpSpeed);
          jumps++;
        }
      }
      scene.physics.world.singleStep();
      tick++;
    },
    proof: () => [jumps, turns, overlaps],
  };
};
