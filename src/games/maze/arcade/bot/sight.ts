import type { Maze } from 'oraksil/parts';
import type { Cat, Dog, State } from '../state.ts';

export interface Sight {
  maze: Maze;
  market: number;
  /** Ticks until the stalls have stopped moving. */
  rebuildTicksLeft: number;
  cat: Cat;
  snacks: { cell: number }[];
  golden: { cell: number; ticksLeft: number } | undefined;
  /** A player can know all this: routes show as paw prints, and naps and sniffs always take the same time. */
  dogs: Dog[];
}

export function see({ maze, market, rebuild, cat, snacks, golden, dogs }: State): Sight {
  return {
    maze: { ...maze, walls: maze.walls.slice() },
    market,
    rebuildTicksLeft: rebuild?.ticksLeft ?? 0,
    cat: { ...cat, centre: { ...cat.centre }, turns: [...cat.turns] },
    snacks: snacks.map(({ cell }) => ({ cell })),
    golden: golden && { ...golden },
    dogs: dogs.map((dog) => ({ ...dog, patrol: [...dog.patrol] })),
  };
}
