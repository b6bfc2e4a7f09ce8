// Runs in the browser: plays a run to chosen ticks, and paints each.
import { botPlayer, idlePlayer, type Player, Run, randomPlayer, type Wishes } from 'oraksil';
import type { Language, View } from 'oraksil/browser';
import { loadPainter } from '../../src/browser/painter/load.ts';
import { Scene } from '../../src/browser/picture/scene.ts';
import { viewOfMode } from '../../src/browser/view/combine.ts';

export interface Sitting {
  readonly wishes: Wishes;
  readonly ticks: readonly number[];
  readonly player: string;
  readonly portrait: boolean;
  readonly language: Language;
  readonly ghost: boolean;
}

export interface Shot {
  readonly tick: number;
  readonly caption: string;
  readonly dataUrl: string;
}

const SLOW_REACTION = 15;

function seat(view: View, run: Run, player: string): Player {
  if (player === 'random') return randomPlayer(run);
  return player === 'idle' || !view.bot
    ? idlePlayer()
    : botPlayer(run, view.bot, player === 'slow' ? SLOW_REACTION : 0);
}

export async function shoot(whole: View, sitting: Sitting): Promise<Shot[]> {
  const painter = await loadPainter();
  const run = new Run(whole.game, sitting.wishes);
  const view = viewOfMode(whole, run.conditions);
  const scene = new Scene(view);
  const player = seat(view, run, sitting.player);
  const ghost = sitting.ghost ? new Run(whole.game, sitting.wishes) : undefined;
  const ghostPlayer = ghost && seat(view, ghost, 'slow');
  const shots: Shot[] = [];
  for (const tick of sitting.ticks) {
    while (run.now < tick && !run.over) {
      run.step(...player());
      if (ghostPlayer) ghost.step(...ghostPlayer());
      scene.witness(run.events);
    }
    const picture = scene.draw(run, { ...sitting, record: view.game.modes[run.conditions.mode]?.medals?.[1] }, ghost);
    const marks = Object.values(picture.layers).reduce((sum, layer) => sum + layer.marks.length, 0);
    painter.resize(picture);
    painter.paint(picture, 1, 1);
    const caption = `tick ${run.now}, score ${run.status.score}, ${run.status.outcome}, ${marks} marks`;
    shots.push({ tick: run.now, caption, dataUrl: painter.canvas.toDataURL() });
    if (run.over) break;
  }
  return shots;
}
