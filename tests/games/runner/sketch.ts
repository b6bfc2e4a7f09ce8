const LEGEND = {
  '-': {},
  _: { depth: -1 },
  '#': { depth: 3 },
  '^': { feature: 'spike' },
  T: { feature: 'branch' },
  '=': { surface: 'ledge', oneWay: true },
  S: { surface: 'spring' },
  '~': { surface: 'ice' },
};

/** The x at which a sketch begins. The child starts 180 pixels before it, on ground at y = 550. */
export const SKETCH_AT = 600;

/** Gives a run level land with a sketch in it, one character a column. */
export function sketchedRun(run, sketch, makeColumn) {
  run.state.land = [...sketch.padStart(12 + sketch.length, '-').padEnd(400, '-')].map((character, index) => ({
    ...makeColumn(index, LEGEND[character].depth ?? 1),
    ...LEGEND[character],
  }));
  Object.assign(run.state.child, { x: 420, y: 550 });
  return run;
}

export function jumpHeight(run, heldTicks) {
  let top = 550;
  for (let tick = 0; tick < 50; tick++) {
    run.step({ jump: tick < heldTicks });
    top = Math.min(top, run.state.child.y);
  }
  return 550 - top;
}
