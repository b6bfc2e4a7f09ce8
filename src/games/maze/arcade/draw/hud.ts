import { colours } from 'oraksil';
import { boardsOf, drawGauge, drawGaugeBar, drawNotice, drawPanel } from '../../draw/panel.ts';
import type { MazeScreen } from '../../draw/screen.ts';
import { streetOf } from '../../draw/streets.ts';
import type { MazeTuning, State } from '../state.ts';

type ArcadeScreen = MazeScreen<keyof MazeTuning>;

function drawGauges(screen: ArcadeScreen, state: State): void {
  const boards = boardsOf(screen);
  const { words, tuning } = screen;
  const chainBar = drawGauge(
    screen,
    boards.firstGauge,
    words.chain,
    `×${Math.max(state.chain, 1)}`,
    state.chain > 1 ? colours.yellow : colours.steel,
  );
  drawGaugeBar(screen, chainBar, state.chain > 0 ? state.chainTicks / tuning.chainTicks : 0);
  const bar = drawGauge(screen, boards.secondGauge, words.market, `${state.market + 1}`, colours.orange);
  const eaten = state.eaten - state.market * tuning.snacksPerMarket;
  const step = (bar.width + 4) / tuning.snacksPerMarket;
  for (let snack = 0; snack < tuning.snacksPerMarket; snack++) {
    screen.rect({ ...bar, x: bar.x + snack * step, width: step - 4 }, snack < eaten ? colours.orange : colours.night);
  }
}

export function drawHud(screen: ArcadeScreen, state: State): void {
  const { ticksLeft, rebuild, cat } = state;
  screen.layer('hud');
  drawPanel(screen, ticksLeft, state.score);
  drawGauges(screen, state);
  if (ticksLeft === 0) drawNotice(screen, screen.words.closed, cat.y);
  else if (rebuild && rebuild.ticksLeft > screen.tuning.rebuildTicks / 2)
    drawNotice(screen, `${screen.words.moving} ${screen.words[streetOf(state.market).name]}`, cat.y);
}
