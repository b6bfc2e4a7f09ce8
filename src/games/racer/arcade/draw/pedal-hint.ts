import { colours, rect } from 'oraksil';
import { wrapText } from 'oraksil/browser';
import { isSignposted } from '../fares.ts';
import { besideRoad, ROAD } from '../road.ts';
import type { RacerTuning, State } from '../state.ts';
import { multiplierOf } from '../taxi.ts';
import { drawPanel } from './panel.ts';
import { type ArcadeScreen, isBlinkOn } from './screen.ts';

/** Each arrow's position in the cross, and its angle. Arrow keys, a gamepad and the touch pad all have these four. */
const ARROWS = {
  left: { x: -28, y: 0, angle: 0 },
  up: { x: 0, y: -26, angle: 90 },
  right: { x: 28, y: 0, angle: 180 },
  down: { x: 0, y: 26, angle: 270 },
};

export interface PedalHint {
  readonly press: keyof typeof ARROWS;
  /** -1 for the left verge, and 1 for the right. It is across the road from the bay, whose signpost needs the room. */
  readonly side: number;
}

/** What to press next, until the first fare has been dropped off or the first district is over. */
export function pedalHintOf(state: State, tuning: RacerTuning): PedalHint | undefined {
  const { taxi, stops, fares, stage, lives } = state;
  if (fares > 0 || stage > 1 || lives === 0) return undefined;
  const stop = stops.find((each) => isSignposted(each) && each.y < taxi.y);
  if (stop) {
    const side = stop.x > ROAD.x ? -1 : 1;
    const isInLane = Math.abs(taxi.x + taxi.width / 2 - stop.x - stop.width / 2) < stop.width / 2;
    if (isInLane) return { press: 'down', side };
    return { press: side < 0 ? 'right' : 'left', side };
  }
  if (!taxi.hasPassenger || multiplierOf(state, tuning) === 4) return undefined;
  return { press: 'up', side: 1 };
}

/** The hint stays beside the road, so it never covers the taxi or a hazard. */
export function drawPedalHint(screen: ArcadeScreen, state: State): void {
  const hint = pedalHintOf(state, screen.tuning);
  if (!hint) return;
  const { words } = screen;
  const x = besideRoad(hint.side, 58);
  const isPedal = hint.press === 'up' || hint.press === 'down';
  const purpose = { left: words.toBay, right: words.toBay, up: words.toSpeedUp, down: words.toBrake }[hint.press];
  drawPanel(screen, rect(x - 53, 340, 106, 186));
  screen.text(isPedal ? words.hold : words.steer, { x, y: 345 }, { align: 'centre', colour: colours.yellow });
  for (const [name, arrow] of Object.entries(ARROWS)) {
    const at = { x: x + arrow.x, y: 420 + arrow.y };
    const isWanted = name === hint.press;
    const lit = isBlinkOn(screen) ? colours.yellow : colours.white;
    screen.rect(rect(at.x - 13, at.y - 12, 26, 24), isWanted ? lit : colours.night);
    screen.sprite('padArrow', at, {
      anchor: 'centre',
      angle: arrow.angle,
      tint: isWanted ? colours.ink : colours.slate,
    });
  }
  screen.text(wrapText(purpose, 100), { x, y: 464 }, { align: 'centre' });
}
