// Where new things go, and who gets them. None of this depends on the order of the cats.

import { centreOf, containsPoint, distance, type Random } from 'oraksil';
import { pathDistances } from 'oraksil/parts';
import { cellOf } from '../arcade/cat.ts';
import { middleOf } from '../grid.ts';
import type { Rival, State } from './state.ts';

/** One of the empty cells with the lowest `cost`. */
export function bestEmptyCell(state: State, random: Random, cost: (cell: number) => number): number {
  const taken = new Set([state.chilli, ...state.snacks.map(({ cell }) => cell), ...state.cats.map(cellOf)]);
  const costs = Array.from(state.maze.walls, (_, cell) => (taken.has(cell) ? Number.POSITIVE_INFINITY : cost(cell)));
  const least = Math.min(...costs);
  return random.pick([...costs.keys()].filter((cell) => costs[cell] === least));
}

/** Gives a function that says, for a cell, how many cells of path each cat is from it. */
export function stepsFromCats({ maze, cats }: State): (cell: number) => number[] {
  const distances = cats.map((cat) => pathDistances(maze, cellOf(cat)));
  return (cell) => distances.map((steps) => steps[cell] ?? 0);
}

/** The cats that have reached a cell, and are the nearest to its middle. Cats that are exactly level all count. */
export function firstToReach({ cats }: State, cell: number): Rival[] {
  const middle = middleOf(cell);
  const there = cats.filter((cat) => containsPoint(cat, middle));
  const gapOf = (cat: Rival): number => distance(centreOf(cat), middle);
  return there.filter((cat) => there.every((other) => gapOf(cat) <= gapOf(other)));
}
