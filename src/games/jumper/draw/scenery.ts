import { clamp, colours, frameAt, lerp, type Random, roundTo, seededRandom, sin, wrap } from 'oraksil';
import { SKY_HEIGHT } from '../art/heavens.ts';
import { art, PIXEL } from '../art/index.ts';
import { FIRST_VIEW } from '../camera.ts';
import { FLIGHT_HEIGHT } from '../course.ts';
import { SCREEN, type State } from '../state.ts';
import { CLOUDS_FROM, moonProgress, SPACE_FROM } from './journey.ts';
import { type JumperScreen, layers } from './screen.ts';

/** Multiplies the sunset's colours, to set it back from the platforms. */
const DUSK = 0xb4acc8;

const MOONLIGHT = [0xfff0c0, 0xe8e0c8, 0xc0c0d0, 0x9ca4cc];

type Distant = 'sky' | 'far' | 'middle' | 'near';

/** The y on a layer that is at a y of the screen when the climb begins. */
const atStart = (layer: Distant, y: number): number => y + FIRST_VIEW * layers[layer];

/**
 * Calls `draw` for each row of a layer that is in view, with the flight being climbed when that row is mid-screen, and
 * draws that are the same each time.
 */
function eachRow(
  screen: JumperScreen,
  state: State,
  layer: Distant,
  spacing: number,
  draw: (row: number, y: number, flight: number, random: Random) => void,
): void {
  screen.layer(layer);
  const top = state.camera.y * layers[layer];
  for (let row = Math.floor(-(top + SCREEN.height + 120) / spacing); row * spacing < 120 - top; row++) {
    const y = -row * spacing;
    draw(row, y, (SCREEN.height / 2 - y) / layers[layer] / FLIGHT_HEIGHT, seededRandom(spacing, layer, row));
  }
}

function drawSky(screen: JumperScreen, state: State): void {
  const flight = -state.camera.y / FLIGHT_HEIGHT;
  screen.sprite(
    'sky',
    { x: 0, y: atStart('sky', SCREEN.height - SKY_HEIGHT * PIXEL) },
    { layer: 'sky', repeat: 'x', tint: DUSK },
  );
  screen.layer('stars');
  const space = clamp((flight - SPACE_FROM + 3) / 6, 0, 1);
  if (space > 0) screen.sprite('galaxy', { x: 0, y: 0 }, { repeat: 'y', alpha: space * 0.8 });
  for (const frame of [0, 1]) {
    const twinkle = 0.8 + 0.2 * sin(screen.tick * 2 + frame * 180);
    screen.sprite('stars', { x: 0, y: 0 }, { frame, repeat: 'y', alpha: clamp(flight / 9, 0.2, 1) * twinkle });
  }

  const shot = screen.tick % 300;
  if (flight > CLOUDS_FROM && shot < 24) {
    const start = seededRandom(0, 'shooting star', Math.floor(screen.tick / 300)).between(120, 580);
    const head = { x: start - shot * 10, y: 60 + shot * 5 };
    const look = { layer: 'moon', alpha: 0.6 - shot / 40, drift: { x: -10, y: 5 } } as const;
    screen.line(head, { x: head.x + 44, y: head.y - 22 }, colours.silver, look);
  }
}

/** It grows with the climb, and slips out of the top as the real one comes in. */
function drawFarMoon(screen: JumperScreen, state: State): void {
  if (state.moon === 'reached') return;
  const boat = state.ledges.find(({ kind }) => kind === 'moon');
  const alpha = boat ? clamp((state.camera.y - boat.y - 256) / 64, 0, 1) : 1;
  const progress = moonProgress(screen, state);
  const frame = Math.round(progress * (art.moon.length - 1));
  const at = { x: roundTo(lerp(360, 300, progress), PIXEL), y: roundTo(lerp(124, 176, progress), PIXEL) };
  const radius = (art.moon[frame]?.width ?? 0) * (PIXEL / 2);
  screen.layer('moon');
  for (const halo of [1.5, 1.22]) screen.circle(at, radius * halo, colours.cream, { alpha: 0.07 * alpha });
  // A bright Moon behind a white rabbit would hide it, so it dims as it grows.
  screen.sprite('moon', at, {
    frame,
    anchor: 'centre',
    alpha,
    tint: MOONLIGHT[Math.floor(progress * 3.99)] ?? colours.white,
  });
}

function drawTown(screen: JumperScreen, state: State): void {
  if (-state.camera.y > (CLOUDS_FROM + 2) * FLIGHT_HEIGHT) return;
  screen.sprite('mountains', { x: 0, y: atStart('far', 290) }, { layer: 'far', tint: DUSK });
  screen.sprite('pagoda', { x: -40, y: atStart('middle', -190) }, { layer: 'middle', tint: 0xc8c0dc });
  screen.sprite('village', { x: 0, y: atStart('middle', 376) }, { layer: 'middle' });
}

function drawClouds(screen: JumperScreen, state: State, layer: 'far' | 'middle' | 'near'): void {
  const size = ['far', 'middle', 'near'].indexOf(layer);
  const speed = 0.06 + size * 0.07;
  eachRow(screen, state, layer, 96 + size * 50, (row, y, flight, random) => {
    const [lowest, highest] =
      [
        [-0.5, SPACE_FROM - 3],
        [3, SPACE_FROM - 1],
        [CLOUDS_FROM, SPACE_FROM],
      ][size] ?? [];
    if (flight < (lowest ?? 0) + 1.5 || flight > (highest ?? 0)) return;
    const x = wrap(random.between(0, 800) + screen.tick * speed, 800) - 310;
    const frame = size + (flight > CLOUDS_FROM + 1 ? 3 : 0);
    screen.sprite(
      'cloudBanks',
      { x, y },
      { frame, flipX: row % 2 === 0, alpha: 0.55 + size * 0.12, drift: { x: speed, y: 0 } },
    );
  });
}

/** Lanterns rise over the town, kites and cranes share the clouds, and planets pass beyond them. */
function drawPassersBy(screen: JumperScreen, state: State): void {
  const { tick } = screen;
  eachRow(screen, state, 'far', 620, (row, y, flight, random) => {
    if (flight < screen.tuning.moonFlight + 4) return;
    screen.sprite(
      row % 3 === 1 ? 'earth' : 'planet',
      { x: random.between(20, 340), y },
      { tint: row % 3 === 2 ? 0x90a0e0 : 0xb0b0c0, flipY: row % 3 === 2 },
    );
  });
  eachRow(screen, state, 'middle', 64, (row, y, flight, random) => {
    const x = random.between(0, SCREEN.width);
    if (flight < CLOUDS_FROM + 2) {
      const at = { x: x + 8 * sin(tick + row * 70), y: y + 20 * sin(tick * 0.4 + row * 130) };
      screen.sprite('glow', at, { anchor: 'centre', tint: colours.orange, blend: 'add', alpha: 0.5, scale: 0.6 });
      screen.sprite('skyLantern', at, { anchor: 'centre', alpha: 0.85 });
    } else if (flight < SPACE_FROM - 1 && row % 7 === 0) {
      for (const place of [-2, -1, 0, 1, 2]) {
        const at = { x: wrap(x + tick * 0.5, 700) - 60 - Math.abs(place) * 26, y: y + place * 13 };
        screen.sprite('crane', at, { frame: frameAt(tick + place * 7, 2, 22), alpha: 0.6, drift: { x: 0.5, y: 0 } });
      }
    } else if (flight < SPACE_FROM - 4 && row % 7 === 3) {
      screen.sprite('kite', { x: x + 10 * sin(tick), y: y + 6 * sin(tick * 1.7) }, { alpha: 0.6 });
    }
  });
}

export function drawScenery(screen: JumperScreen, state: State): void {
  drawSky(screen, state);
  drawFarMoon(screen, state);
  drawClouds(screen, state, 'far');
  drawTown(screen, state);
  drawPassersBy(screen, state);
  drawClouds(screen, state, 'middle');
  drawClouds(screen, state, 'near');
}
