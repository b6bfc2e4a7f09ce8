export const COLUMNS = 12;
export const ROWS = 9;
/** The side of a cell, in pixels. */
export const CELL = 100;
/** The thickness of a wall, in pixels. */
export const WALL = 4;
/** The maze, and the panel beside it. */
export const SCREEN = { width: 1502, height: 902 };
/** How many streets a market can be in, each with its own colours. */
export const STREET_COUNT = 5;
