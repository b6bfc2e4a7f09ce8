import { colours, heading, rect } from 'oraksil';
import { drawBar } from 'oraksil/browser';
import { drawStageBanner } from '../../draw/banner.ts';
import { DISTRICT_LENGTH, DISTRICTS } from '../../sizes.ts';
import { districtOf, topSpeedAt } from '../road.ts';
import type { State } from '../state.ts';
import { multiplierOf } from '../taxi.ts';
import { drawPanel } from './panel.ts';
import type { ArcadeScreen } from './screen.ts';

const MULTIPLIER_COLOURS = [colours.blue, colours.green, colours.orange, colours.red];
/** What the speedometer reads for each pixel a tick. */
const KILOMETRES_AN_HOUR = 12;

function drawScore(screen: ArcadeScreen, { score }: State, y: number): void {
  const { words, record } = screen;
  const lines =
    record === undefined
      ? [[words.score, score]]
      : [
          [words.score, score],
          [words.best, Math.max(record, score)],
        ];
  drawPanel(screen, rect(4, y, 106, 8 + 52 * lines.length));
  for (const [index, [label, value]] of lines.entries()) {
    screen.text(`${label}`, { x: 57, y: y + 3 + index * 52 }, { align: 'centre', colour: colours.steel });
    screen.text(
      `${value}`,
      { x: 57, y: y + 27 + index * 52 },
      { align: 'centre', colour: index === 0 ? colours.white : colours.amber },
    );
  }
}

function drawLives(screen: ArcadeScreen, { lives }: State, x: number, y: number): void {
  for (let life = 0; life < Math.max(lives, 3); life++) {
    const at = { x: x + (life % 3) * 32, y: y + Math.floor(life / 3) * 24 };
    screen.sprite('lifeIcon', at, life < lives ? {} : { silhouette: colours.dusk });
  }
}

/** The four districts, with the part of the night that has been driven. */
function drawRoute(screen: ArcadeScreen, { odometer, stage }: State, x: number, y: number): void {
  for (const index of DISTRICTS.keys()) {
    screen.sprite(
      'landmarks',
      { x: x + index * 24, y },
      { frame: index, alpha: index === (stage - 1) % DISTRICTS.length ? 1 : 0.4 },
    );
  }
  const driven = ((odometer / DISTRICT_LENGTH) % DISTRICTS.length) / DISTRICTS.length;
  drawBar(screen, rect(x, y + 22, 96, 4), driven, colours.orange, { track: colours.dusk });
  screen.rect(rect(x + 96 * driven - 2, y + 20, 4, 8), colours.white);
}

function drawSpeedometer(screen: ArcadeScreen, state: State): void {
  const centre = { x: 57, y: 712 };
  const multiplier = multiplierOf(state, screen.tuning);
  const needle = heading(150 + 240 * (state.taxi.speed / topSpeedAt(state.stage, screen.tuning)), 38);
  screen.rect(rect(25, 750, 64, 46), colours.ink);
  screen.rect(rect(27, 752, 60, 42), MULTIPLIER_COLOURS[multiplier - 1] ?? colours.blue);
  screen.sprite('dial', centre, { anchor: 'centre' });
  screen.line(centre, { x: centre.x + needle.x, y: centre.y + needle.y }, colours.white, { thickness: 4 });
  screen.text(
    `${Math.round(state.taxi.speed * KILOMETRES_AN_HOUR)}`,
    { x: centre.x, y: centre.y + 12 },
    { align: 'centre' },
  );
  screen.text(`×${multiplier}`, { x: centre.x, y: 763 }, { align: 'centre' });
}

function drawMeter(screen: ArcadeScreen, { taxi, fares }: State): void {
  const { words, tuning } = screen;
  drawPanel(screen, rect(440, 708, 106, 88));
  screen.rect(rect(446, 716, 94, 30), taxi.hasPassenger ? colours.forest : colours.crimson);
  screen.text(taxi.hasPassenger ? words.hired : words.vacant, { x: 494, y: 717 }, { align: 'centre', outline: null });
  screen.sprite('passenger', { x: 456, y: 750 });
  screen.text(`× ${fares}`, { x: 486, y: 749 }, { colour: colours.silver });
  const width = 96 / tuning.faresPerLife;
  for (let fare = 0; fare < tuning.faresPerLife; fare++) {
    screen.rect(
      rect(446 + fare * width, 782, width - 2, 8),
      fare < fares % tuning.faresPerLife ? colours.lime : colours.dusk,
    );
  }
}

/** Above the speedometer: the combo, or else a skid. */
function drawCombo(screen: ArcadeScreen, { combo, comboTicks, taxi, lives }: State): void {
  const { words, tuning } = screen;
  const isSkidding = taxi.skidTicks > 0 && lives > 0;
  if (combo === 0 && !isSkidding) return;
  drawPanel(screen, rect(4, 598, 106, 62));
  if (isSkidding) {
    screen.text(words.skid, { x: 57, y: 614 }, { align: 'centre', colour: colours.amber });
    return;
  }
  const share = comboTicks / tuning.comboTicks;
  screen.text(words.combo, { x: 57, y: 599 }, { align: 'centre', colour: colours.steel });
  screen.text(`×${combo}`, { x: 57, y: 623 }, { align: 'centre', colour: share > 0.92 ? colours.white : colours.cyan });
  drawBar(screen, rect(10, 652, 94, 4), share, colours.cyan, { track: colours.dusk });
}

export function drawHud(screen: ArcadeScreen, state: State): void {
  const { words } = screen;
  const district = districtOf(state.stage);
  screen.layer('hud');
  drawScore(screen, state, 4);
  drawPanel(screen, rect(440, 4, 106, 48 + 24 * Math.ceil(Math.max(state.lives, 1) / 3)));
  drawRoute(screen, state, 445, 12);
  drawLives(screen, state, 447, 48);
  drawSpeedometer(screen, state);
  drawMeter(screen, state);
  drawCombo(screen, state);
  drawStageBanner(
    screen,
    state,
    words[district],
    state.stage > DISTRICTS.length ? words.rushHour : words[`${district}Warning`],
  );
}
