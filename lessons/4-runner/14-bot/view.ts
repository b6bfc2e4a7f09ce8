// The view draws the state, and never changes it.

import { clamp, colours, rect } from 'oraksil';
import { defineView } from 'oraksil/browser';
import { seasonTunes } from '../music.ts';
import { botGame, MOVES, tryMove } from './bot.ts';
import { drawLand, drawPlot, drawRunner, look } from './draw.ts';
import { effects } from './effects.ts';
import { FLAG_X, MAP_WIDTH, TILE } from './rules.ts';
import { sounds } from './sounds.ts';

export const view = defineView(botGame, {
  ...look,
  controls: { keys: { jump: ['Space', 'KeyZ', 'ArrowUp', 'KeyW'] } },
  music: () => seasonTunes[0],
  sounds,
  effects,
  draw(screen, state) {
    const { land, child, phase } = state;
    const left = clamp(child.x - 420, 0, MAP_WIDTH - screen.width);
    drawLand(screen, land, left);
    const y = land[Math.floor(FLAG_X / TILE)]?.y ?? 0;
    const frame = Math.floor(screen.tick / 8);
    screen.sprite('flag', { x: FLAG_X, y }, { anchor: 'bottom', frame });

    // Where each move would end, and the path that the bot chose.
    if (state.isBotPlaying && phase === 'running') {
      const sight = { child: state.from, land, tuning: screen.tuning };
      for (const move of MOVES) {
        const end = tryMove(move, sight);
        screen.circle(end, 14, colours.ink);
        screen.circle(end, 10, end.isAlive ? colours.cyan : colours.neon);
      }
      for (const { x, y } of state.path) {
        screen.rect(rect(x - 4, y - 4, 8, 8), colours.yellow);
      }
    }
    drawRunner(screen, child, phase === 'spiked');
    drawPlot(screen, land, land.length, left);
    screen.text(`${state.score}`, { x: 84, y: 134 }, { scale: 4 });
  },
});
