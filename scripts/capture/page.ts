// Runs in the browser: plays a run to chosen ticks, and paints each.
import {
  allBots,
  idlePlayer,
  modelPlayer,
  type Player,
  type PlayerModelName,
  Run,
  type RunOptions,
  randomPlayer,
} from 'oraksil';
import type { Language, View } from 'oraksil/browser';
import { Scene } from '../../src/browser/draw/scene.ts';
import { loadFile } from '../../src/browser/files/load.ts';
import { filesOfView } from '../../src/browser/files/view-files.ts';
import { loadRenderer } from '../../src/browser/renderer/load.ts';
import { viewOfMode } from '../../src/browser/view/combine.ts';
import { playerModels } from '../../src/core/bots/models.ts';

export interface ShotOptions {
  readonly runOptions: RunOptions;
  readonly ticks: readonly number[];
  readonly player: string;
  readonly portrait: boolean;
  readonly language: Language;
  readonly ghost: boolean;
  readonly look?: string;
}

export interface Shot {
  readonly tick: number;
  readonly caption: string;
  readonly dataUrl: string;
}

const SLOW_REACTION = 15;

function makePlayer(view: View, run: Run, player: string): Player {
  if (player === 'random') return randomPlayer(run);
  if (player === 'idle' || !view.bot) return idlePlayer();
  if (player in playerModels) return modelPlayer(run, view.bot, player as PlayerModelName);
  return allBots(run, view.bot, player === 'slow' ? SLOW_REACTION : 0);
}

export async function shoot(whole: View, shotOptions: ShotOptions): Promise<Shot[]> {
  const renderer = await loadRenderer();
  const run = new Run(whole.game, shotOptions.runOptions);
  const view = viewOfMode(whole, run.conditions);
  for (const file of filesOfView(view, run.state, false)) await loadFile(file);
  const scene = new Scene(view);
  const player = makePlayer(view, run, shotOptions.player);
  const ghost = shotOptions.ghost ? new Run(whole.game, shotOptions.runOptions) : undefined;
  const ghostPlayer = ghost && makePlayer(view, ghost, 'slow');
  const shots: Shot[] = [];
  for (const tick of shotOptions.ticks) {
    while (run.now < tick && !run.over) {
      run.step(...player());
      if (ghostPlayer) ghost.step(...ghostPlayer());
      scene.handleEvents(run.events);
    }
    const drawList = scene.draw(
      run,
      { ...shotOptions, record: view.game.modes[run.conditions.mode]?.medals?.[1] },
      ghost,
    );
    const commands = Object.values(drawList.layers).reduce((sum, layer) => sum + layer.commands.length, 0);
    renderer.resize(drawList);
    renderer.paint(drawList, 1, 1);
    const caption = `tick ${run.now}, score ${run.status.score}, ${run.status.outcome}, ${commands} draw commands`;
    shots.push({ tick: run.now, caption, dataUrl: renderer.canvas.toDataURL() });
    if (run.over) break;
  }
  return shots;
}
