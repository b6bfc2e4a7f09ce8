import { BOUNDS, BULLET_RADIUS, ENEMIES, ENEMY_RADIUS, type Entry, movers, PLAYER, SHOTS } from './scene.ts';

/** The arrays never change hands, so the engine can build their addresses and lengths into the loop. Nothing is quicker. */
export const step: Entry = (count) => {
  const bullets = movers(count);
  const shots = movers(SHOTS);
  const { x, y, vx, vy } = bullets;
  const { x: shotX, y: shotY, vx: shotVx, vy: shotVy } = shots;
  const [left, top, right, bottom] = [BOUNDS.x, BOUNDS.y, BOUNDS.x + BOUNDS.width, BOUNDS.y + BOUNDS.height];
  const { x: playerX, y: playerY } = PLAYER;
  const playerReach = (PLAYER.radius + BULLET_RADIUS) ** 2;
  const enemyReach = (ENEMY_RADIUS + BULLET_RADIUS) ** 2;
  let total = 0;

  function tick(): void {
    let hits = 0;
    for (let index = 0; index < x.length; index++) {
      const nextX = (x[index] as number) + (vx[index] as number);
      const nextY = (y[index] as number) + (vy[index] as number);
      x[index] = nextX;
      y[index] = nextY;
      if (nextX < left || nextX > right || nextY < top || nextY > bottom) vx[index] = 0;
      if ((nextX - playerX) * (nextX - playerX) + (nextY - playerY) * (nextY - playerY) < playerReach) hits++;
    }
    for (let index = 0; index < shotX.length; index++) {
      shotX[index] = (shotX[index] as number) + (shotVx[index] as number);
      shotY[index] = (shotY[index] as number) + (shotVy[index] as number);
    }
    for (const { x: enemyX, y: enemyY } of ENEMIES) {
      for (let index = 0; index < shotX.length; index++) {
        const dx = (shotX[index] as number) - enemyX;
        const dy = (shotY[index] as number) - enemyY;
        if (dx * dx + dy * dy < enemyReach) hits++;
      }
    }
    total += hits;
  }

  return {
    reset(): void {
      total = 0;
      for (const group of [bullets, shots]) {
        const start = movers(group.x.length);
        group.x.set(start.x);
        group.y.set(start.y);
      }
    },
    tick,
    proof: () => [total, x.reduce((sum, place) => sum + place)],
  };
};
