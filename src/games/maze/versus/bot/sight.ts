import { containsPoint } from 'oraksil';
import type { Maze } from 'oraksil/parts';
import { cellOf, countSteps, type Keys, stepForward } from '../../arcade/cat.ts';
import { bufferTurns, followTurns } from '../../arcade/turns.ts';
import { middleOf } from '../../grid.ts';
import type { Rival, State, VersusTuning } from '../state.ts';

export type OtherCat = Pick<Rival, 'snacks' | 'chilliTicks' | 'safeTicks' | 'pace' | 'corner'> & { cell: number };

export interface Sight {
  maze: Maze;
  /** Ticks until the cats may move. */
  waitTicks: number;
  cat: Rival;
  others: OtherCat[];
  /** The cells of the snacks. */
  snacks: number[];
  chilli: number | undefined;
}

/** A seat that is not in the match sees nothing, and so does every seat between rounds. */
export function see({ maze, phase, ticksLeft, cats, snacks, chilli }: State, player: number): Sight | undefined {
  const cat = cats[player];
  if (!cat || (phase !== 'ready' && phase !== 'playing')) return undefined;
  return {
    maze: { ...maze, walls: maze.walls.slice() },
    waitTicks: phase === 'ready' ? ticksLeft : 0,
    cat: { ...cat, centre: { ...cat.centre }, turns: [...cat.turns] },
    others: cats
      .filter((other) => other !== cat)
      .map((other) => {
        const { snacks, chilliTicks, safeTicks, pace, corner } = other;
        return { snacks, chilliTicks, safeTicks, pace, corner, cell: cellOf(other) };
      }),
    snacks: snacks.map(({ cell }) => cell),
    chilli,
  };
}

/** Plays the keys pressed since the sight was taken, to work out where the bot's own cat is by now. */
export function catchUp(seen: Sight, since: readonly Keys[], tuning: VersusTuning): Sight {
  const cat = { ...seen.cat, turns: [...seen.cat.turns] };
  let { snacks } = seen;
  for (const [index, keys] of since.entries()) {
    const before = since[index - 1] ?? keys;
    bufferTurns(cat, seen.maze, (side) => keys[side] && !before[side], tuning);
    if (index < seen.waitTicks) continue;
    for (let steps = countSteps(cat); steps > 0; steps--) {
      followTurns(cat, seen.maze, keys, tuning.cornering);
      stepForward(cat, seen.maze);
    }
    snacks = snacks.filter((cell) => !containsPoint(cat, middleOf(cell)));
  }
  return { ...seen, cat, snacks };
}
