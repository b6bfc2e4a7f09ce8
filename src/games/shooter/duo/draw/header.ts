import { colours, rect } from 'oraksil';
import {
  beginHeader,
  drawCount,
  drawMultiplier,
  drawPower,
  drawSecondsLeft,
  drawTitle,
  opponentOf,
  ROWS,
} from '../../arcade/draw/gauges.ts';
import { liveryOf } from '../../arcade/draw/sprites.ts';
import type { Crane, State } from '../../arcade/state.ts';
import { digits } from '../../draw/hud.ts';
import { isOnlyLocal, nameOf } from './names.ts';
import type { DuoScreen } from './screen.ts';

/** Pixels. Each player has a panel at one end of the header. */
const PANEL = { width: 206, height: 64, inset: 4 };
const NAME_WIDTH = 118;
/** Any more would run into the lives and the multiplier. */
const MOST_LARGE_DIGITS = 7;

/** The player's name and bombs, over their share of the score and their power. */
function drawPanel(screen: DuoScreen, { player, share, bombs, power, isDown }: Crane): void {
  const { colour, icon } = liveryOf(player);
  const [upper, lower] = ROWS;
  const x = player === 0 ? PANEL.inset : screen.width - PANEL.inset - PANEL.width;
  const panel = rect(x, PANEL.inset, PANEL.width, PANEL.height);
  screen.rect(panel, colours.night);
  if (isOnlyLocal(screen, player)) screen.rect(panel, colour, { thickness: 2 });
  screen.sprite(icon, { x: x + 18, y: upper + 15 }, { anchor: 'centre', alpha: isDown ? 0.3 : 1 });
  screen.text(nameOf(screen, player, NAME_WIDTH), { x: x + 36, y: upper }, { colour });
  drawCount(screen, 'bombIcon', bombs, { x: x + 158, y: upper });
  screen.text(digits(share), { x: x + 6, y: lower - 2 }, { colour });
  drawPower(screen, power, colour, { x: x + 130, y: lower - 2 });
}

function drawTeamScore(screen: DuoScreen, score: number): void {
  const text = digits(score);
  const [scale, y] = text.length > MOST_LARGE_DIGITS ? [2, ROWS[0]] : [3, 1];
  screen.text(text, { x: 350, y }, { align: 'centre', scale, colour: colours.yellow });
}

export function drawHeader(screen: DuoScreen, state: State): void {
  const [upper, lower] = ROWS;
  beginHeader(screen, state);
  for (const crane of state.cranes) drawPanel(screen, crane);
  drawCount(screen, 'heartIcon', state.lives, { x: 214, y: upper + 2 });
  drawTeamScore(screen, state.score);
  drawMultiplier(screen, state, { x: 442, y: upper + 2 });
  const boss = opponentOf(state);
  drawTitle(screen, state, { x: boss ? 334 : 350, y: lower + 2 });
  if (boss) drawSecondsLeft(screen, boss, { x: 484, y: lower + 2 });
}
