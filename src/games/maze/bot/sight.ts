import type { Maze } from 'oraksil/parts';
import type { Cat, Dog, State } from '../state.ts';

export interface Sight {
  alleys: Maze;
  market: number;
  /** Ticks until the stalls have stopped moving. */
  wait: number;
  cat: Cat;
  snacks: { cell: number }[];
  golden: { cell: number; ticksLeft: number } | undefined;
  /** Their beats show as paw prints. Every nap and every sniff is as long as the last, so what is left can be counted. */
  dogs: Dog[];
}

export function see({ alleys, market, rebuild, cat, snacks, golden, dogs }: State): Sight {
  return {
    alleys: { ...alleys, walls: alleys.walls.slice() },
    market,
    wait: rebuild?.ticksLeft ?? 0,
    cat: { ...cat, centre: { ...cat.centre }, turns: [...cat.turns] },
    snacks: snacks.map(({ cell }) => ({ cell })),
    golden: golden && { ...golden },
    dogs: dogs.map((dog) => ({ ...dog, beat: [...dog.beat] })),
  };
}
