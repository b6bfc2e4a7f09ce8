import { approach, colours, defineGame, keepInside, rect } from 'oraksil';
import { defineView } from 'oraksil/browser';
import { art } from 'oraksil/games/shooter/art';
import { createCamera, followCamera } from 'oraksil/parts';

const SCREEN = { width: 480, height: 360 };
const WORLD = rect(0, 0, 2000, 2000);

export const game = defineGame({
  id: 'camera',
  size: SCREEN,
  channels: { move: 'stick', zoom: 'button' },
  modes: { arcade: { revision: 1, tuning: {} } },
  start: () => ({ crane: rect(900, 900, 66, 64), camera: createCamera(SCREEN), zoom: 0.5 }),
  step(state, { input }) {
    state.crane.x += input.move.x * 8;
    state.crane.y += input.move.y * 8;
    keepInside(state.crane, WORLD);
    state.zoom = approach(state.zoom, input.zoom ? 1.5 : 0.5, 0.04);
    // The camera stays still while the crane is inside the dead zone.
    const deadZone = { width: 120, height: 80 };
    followCamera(state.camera, state.crane, { deadZone, speed: 0.15, bounds: WORLD, zoom: state.zoom });
  },
  status: () => ({ score: 0, outcome: 'playing' }),
});

export const view = defineView(game, {
  art,
  pixelSize: 2,
  background: colours.navy,
  draw(screen, { crane, camera }) {
    screen.camera(camera, camera.zoom);
    for (let n = 0; n < 30; n++) screen.sprite('island', { x: (n * 730) % 1700, y: n * 60 }, { frame: n });
    screen.sprite('crane', crane, { frame: screen.tick / 8 });
  },
});
