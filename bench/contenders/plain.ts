import {
  BOUNDS,
  BULLET_RADIUS,
  ENEMIES,
  ENEMY_RADIUS,
  type Entry,
  type Movers,
  movers,
  PLAYER,
  SHOTS,
  touches,
} from './scene.ts';

function move({ x, y, vx, vy }: Movers, isHostile: boolean): number {
  const { x: left, y: top, width, height } = BOUNDS;
  const { x: playerX, y: playerY, radius } = PLAYER;
  let hits = 0;
  for (let index = 0; index < x.length; index++) {
    const nextX = (x[index] as number) + (vx[index] as number);
    const nextY = (y[index] as number) + (vy[index] as number);
    x[index] = nextX;
    y[index] = nextY;
    if (nextX < left || nextX > left + width || nextY < top || nextY > top + height) vx[index] = 0;
    if (isHostile && touches(nextX - playerX, nextY - playerY, radius + BULLET_RADIUS)) hits++;
  }
  return hits;
}

function shoot({ x, y }: Movers): number {
  let hits = 0;
  for (const { x: enemyX, y: enemyY } of ENEMIES) {
    for (let index = 0; index < x.length; index++) {
      if (touches((x[index] as number) - enemyX, (y[index] as number) - enemyY, ENEMY_RADIUS + BULLET_RADIUS)) hits++;
    }
  }
  return hits;
}

export const step: Entry = (count) => {
  let [bullets, shots, hits] = [movers(count), movers(SHOTS), 0];
  return {
    reset(): void {
      [bullets, shots, hits] = [movers(count), movers(SHOTS), 0];
    },
    tick(): void {
      hits += move(bullets, true) + move(shots, false) + shoot(shots);
    },
    proof: () => [hits, bullets.x.reduce((sum, x) => sum + x)],
  };
};
