/**
 * The tutorial's transition matrix. A column of land is in one of 30 states: ten depths, from -5 to 4, by three shapes
 * (round left, flat, round right). Row n lists what can follow state n, as [state, chance]. Each row adds up to 1.
 *
 * A round left end or a flat goes on or up, and a round right end goes down. A depth below 0 is a pit, whose shape does
 * not matter. A pit gets one deeper with each column, so it cannot be wider than five.
 */
// biome-ignore format: one state to a line
export const MATRIX: readonly (readonly (readonly [state: number, chance: number])[])[] = [
  // Depth -5: states 0, 1 and 2
  [[15, 1]],
  [[15, 1]],
  [[15, 1]],
  // Depth -4: states 3, 4 and 5
  [[0, 0.7], [15, 0.3]],
  [[0, 0.7], [15, 0.3]],
  [[0, 0.7], [15, 0.3]],
  // Depth -3: states 6, 7 and 8
  [[3, 0.7], [15, 0.3]],
  [[3, 0.7], [15, 0.3]],
  [[3, 0.7], [15, 0.3]],
  // Depth -2: states 9, 10 and 11
  [[6, 0.8], [15, 0.1], [18, 0.1]],
  [[6, 0.8], [15, 0.1], [18, 0.1]],
  [[6, 0.8], [15, 0.1], [18, 0.1]],
  // Depth -1: states 12, 13 and 14
  [[9, 0.8], [15, 0.1], [18, 0.1]],
  [[9, 0.8], [15, 0.1], [18, 0.1]],
  [[9, 0.8], [15, 0.1], [18, 0.1]],
  // Depth 0: states 15, 16 and 17
  [[16, 0.5], [17, 0.2], [18, 0.2], [21, 0.1]],
  [[16, 0.5], [17, 0.2], [18, 0.2], [21, 0.1]],
  [[12, 1]],
  // Depth 1: states 18, 19 and 20
  [[19, 0.5], [20, 0.2], [21, 0.2], [24, 0.1]],
  [[19, 0.5], [20, 0.2], [21, 0.2], [24, 0.1]],
  [[12, 0.5], [16, 0.3], [17, 0.2]],
  // Depth 2: states 21, 22 and 23
  [[22, 0.5], [23, 0.2], [24, 0.2], [27, 0.1]],
  [[22, 0.5], [23, 0.2], [24, 0.2], [27, 0.1]],
  [[12, 0.3], [16, 0.1], [17, 0.1], [19, 0.3], [20, 0.2]],
  // Depth 3: states 24, 25 and 26
  [[25, 0.5], [26, 0.3], [27, 0.2]],
  [[25, 0.5], [26, 0.3], [27, 0.2]],
  [[12, 0.2], [16, 0.1], [19, 0.1], [20, 0.1], [22, 0.3], [23, 0.2]],
  // Depth 4: states 27, 28 and 29
  [[28, 0.7], [29, 0.3]],
  [[28, 0.7], [29, 0.3]],
  [[12, 0.1], [19, 0.1], [20, 0.1], [22, 0.1], [23, 0.1], [25, 0.3], [26, 0.2]],
];
