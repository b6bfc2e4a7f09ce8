import { colours, rect, type Vector } from 'oraksil';
import { PIXELS_TO_A_METRE, SCREEN, START_CAMERA_Y } from '../sizes.ts';
import type { JumperScreen } from './screen.ts';

/** The part of either mode's state that the HUD shows. */
interface HudState {
  readonly hearts: number;
  readonly height: number;
  readonly score: number;
  readonly camera: Vector;
}

/** It is solid, and over everything, so that its digits can always be read. */
function drawHeader(screen: JumperScreen): void {
  screen.rect(rect(0, 0, SCREEN.width, 40), colours.ink);
  screen.rect(rect(0, 40, SCREEN.width, 4), colours.dusk);
}

export function drawHud(screen: JumperScreen<'hearts'>, state: HudState): void {
  screen.layer('hud');
  drawHeader(screen);
  const { hearts } = screen.tuning;
  for (let heart = 0; heart < hearts; heart++) {
    screen.sprite(
      'heart',
      { x: 10 + heart * Math.min(28, 84 / hearts), y: 10 },
      { frame: heart < state.hearts ? 0 : 1 },
    );
  }
  const metres = `${Math.floor(state.height / PIXELS_TO_A_METRE)}m`;
  screen.text(metres, { x: 340, y: 6 }, { align: 'right', colour: colours.silver });
  const isRecord = screen.record !== undefined && state.score > screen.record;
  screen.text(
    `${state.score}`,
    { x: SCREEN.width - 10, y: 6 },
    { align: 'right', colour: isRecord ? colours.lime : colours.yellow },
  );
  // The score to beat shows only until the screen scrolls, because it would hide what comes from above.
  if (screen.record !== undefined && state.camera.y === START_CAMERA_Y) {
    const best = `${screen.words.best} ${screen.record}`;
    screen.text(best, { x: SCREEN.width - 10, y: 48 }, { align: 'right', colour: colours.silver });
  }
}
