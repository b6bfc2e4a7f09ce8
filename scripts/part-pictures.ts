// Draws the pictures of the docs' pages on maps, tiles, paths, the camera and tweens, from what those parts really do.
import {
  centreOf,
  compose,
  distance,
  heading,
  lerp,
  type Pixels,
  type Placed,
  paint,
  type Rect,
  rect,
  resize,
  type Size,
  type Vector,
} from 'oraksil';
import {
  bodyAt,
  cameraBox,
  castRay,
  cellAt,
  cellBox,
  createCamera,
  type Easing,
  ease,
  findPath,
  flowDirection,
  flowField,
  followCamera,
  gridBox,
  stepBody,
  type TileGrid,
  textGrid,
  tileAt,
} from 'oraksil/parts';
import { visitVisibleTiles } from '../src/parts/maps/visible-tiles.ts';
import { map } from '../templates/platformer/assets/coast.ts';
import { savePng } from './capture/sheets.ts';

const ZOOM = 3;
const LEGEND = {
  '#': 'solid',
  '-': 'oneWay',
  H: 'ladder',
  a: 'gentleUpLow',
  b: 'gentleUpHigh',
  c: 'gentleDownHigh',
  d: 'gentleDownLow',
} as const;
const ROOM = textGrid(
  '############## #............# #..##....#...# #..##....#...# #.......###..# #............# ##############',
  LEGEND,
  16,
);

/** A point, and its colour in the palette. */
type Dot = readonly [point: Vector, colour: string];

function line(from: Vector, to: Vector, colour: string): Dot[] {
  const steps = Math.ceil(distance(from, to)) + 1;
  return Array.from({ length: steps + 1 }, (_, n) => [
    { x: lerp(from.x, to.x, n / steps), y: lerp(from.y, to.y, n / steps) },
    colour,
  ]);
}

function path(points: readonly Vector[], colour: string): Dot[] {
  return points.slice(1).flatMap((point, index) => line(points[index] ?? point, point, colour));
}

function frame({ x, y, width, height }: Rect, colour: string): Dot[] {
  const [right, bottom] = [x + width - 1, y + height - 1];
  return path(
    [
      { x, y },
      { x: right, y },
      { x: right, y: bottom },
      { x, y: bottom },
      { x, y },
    ],
    colour,
  );
}

function tilesPicture(grid: TileGrid): Pixels {
  const { width, height } = gridBox(grid);
  return paint(width, height, (x, y) => {
    const [shape] = grid.shapes[tileAt(grid, cellAt(grid, { x, y }))] ?? [];
    const [across, down] = [x % 16, y % 16];
    if (shape?.kind === 'ladder')
      return across === 3 || across === 12 || (across > 3 && across < 12 && down % 4 === 0) ? 't' : '5';
    if (shape?.kind === 'oneWay') return down < 3 ? 't' : '5';
    if (!shape || down < 16 * lerp(shape.topLeft, shape.topRight, across / 16)) return '5';
    return across === 15 || down === 15 ? '4' : '3';
  });
}

function save(name: string, backdrop: Pixels, dots: readonly Dot[]): void {
  const pixel = (colour: string): Pixels => paint(1, 1, () => colour);
  const picture = compose(backdrop, [
    [backdrop, 0, 0],
    ...dots.map(([{ x, y }, colour]) => [pixel(colour), x, y] as const),
  ]);
  savePng(
    `docs/pictures/part-${name}.png`,
    resize(picture, { width: picture.width * ZOOM, height: picture.height * ZOOM }),
  );
}

const square = ({ x, y }: Vector, colour: string): Dot[] => frame(rect(x - 3, y - 3, 7, 7), colour);

function saveBody(): void {
  const tiles = textGrid(
    '.............# .............# .........---H# ............H# ..ab#cd.....H# ##############',
    LEGEND,
    16,
  );
  const size: Size = { width: 10, height: 14 };
  const body = bodyAt({ x: 8, y: 80 }, size);
  const feel = { gravity: 0.3, jumpSpeed: 6, acceleration: 0.3, friction: -0.2, climbSpeed: 1 };
  const dots: Dot[] = [];
  let isBack = false;
  for (let tick = 0; tick < 250; tick++) {
    isBack ||= body.y <= 32;
    const steer = isBack ? -Number(body.x > 160) : Number(body.x < 198);
    const intent = {
      steer,
      climb: -Number(!isBack && steer === 0),
      drop: isBack && steer === 0,
      jumpPressed: false,
      jumpHeld: false,
    };
    stepBody(body, intent, { tiles }, feel);
    dots.push([{ x: body.x, y: body.y - size.height / 2 }, 'y']);
    if (tick % 24 === 12) dots.push(...frame(rect(body.x - 5, body.y - size.height, size.width, size.height), 'i'));
  }
  save('tiles', tilesPicture(tiles), dots);
}

function saveMap(): void {
  const area = rect(22 * 16, 128, 30 * 16, 176);
  const { decor, ground, things } = map.layers;
  const parts: Placed[] = [[paint(area.width, area.height, () => '4'), 0, 0]];
  for (const layer of [decor, ground, things]) {
    visitVisibleTiles(layer, area, 0, ({ pixels, x, y }) => parts.push([pixels, x - area.x, y - area.y]));
  }
  const outlines = Array.from(ground.tiles).flatMap((tile, index) => {
    const [shape] = ground.shapes[tile] ?? [];
    const { x, y } = cellBox(ground, { column: index % ground.columns, row: Math.floor(index / ground.columns) });
    const [above] = ground.shapes[ground.tiles[index - ground.columns] ?? 0] ?? [];
    if (!shape || above?.kind === shape.kind) return [];
    const [left, right] = [
      { x, y: y + 16 * shape.topLeft },
      { x: x + 16, y: y + 16 * shape.topRight },
    ];
    return line(left, right, shape.kind === 'solid' ? 'i' : 'n');
  });
  const dots = [...outlines, ...map.objects.flatMap((object) => frame(object, '2'))];
  save(
    'maps',
    compose(area, parts),
    dots.map(([{ x, y }, colour]) => [{ x: x - area.x, y: y - area.y }, colour]),
  );
}

function saveRays(): void {
  const guard = { x: 108, y: 44 };
  const rays = Array.from({ length: 40 }, (_, n) => {
    const way = heading(n * 9, 500);
    return line(guard, castRay({ tiles: ROOM }, guard, { x: guard.x + way.x, y: guard.y + way.y }) ?? guard, 'a');
  });
  save('rays', tilesPicture(ROOM), [...rays.flat(), ...square(guard, 'i')]);
}

function savePaths(): void {
  const [start, goal] = [
    { x: 24, y: 56 },
    { x: 168, y: 56 },
  ];
  const field = flowField(ROOM, goal, { diagonal: true });
  const arrows = Array.from({ length: ROOM.columns * ROOM.rows }, (_, index): Dot[] => {
    const cell = { column: index % ROOM.columns, row: Math.floor(index / ROOM.columns) };
    const centre = centreOf(cellBox(ROOM, cell));
    const { x, y } = flowDirection(field, centre);
    const tip = { x: centre.x + 4 * x, y: centre.y + 4 * y };
    return tileAt(ROOM, cell) ? [] : [...line({ x: centre.x - 3 * x, y: centre.y - 3 * y }, tip, '3'), [tip, 'w']];
  });
  const found = path([start, ...(findPath(ROOM, start, goal, { diagonal: true }) ?? [])], 'y');
  save('paths', tilesPicture(ROOM), [...arrows.flat(), ...found, ...square(start, 'i'), ...square(goal, 'r')]);
}

function saveCamera(): void {
  const camera = createCamera({ width: 112, height: 64 });
  const deadZone = { width: 24, height: 16 };
  const walk = Array.from({ length: 90 }, (_, tick) => ({ x: 24 + tick, y: 88 }));
  for (const point of walk) followCamera(camera, point, { deadZone, lookAhead: { x: 24 }, bounds: gridBox(ROOM) });
  const { x, y } = camera.focus ?? camera;
  const zone = frame(rect(x - deadZone.width / 2, y - deadZone.height / 2, deadZone.width, deadZone.height), 'g');
  const frames = [...frame(gridBox(ROOM), 'r'), ...frame(cameraBox(camera), 'w'), ...zone];
  save('camera', tilesPicture(ROOM), [...path(walk, 'y'), ...frames, ...square(walk.at(-1) ?? camera, 'i')]);
}

function saveEasings(): void {
  const easings: Easing[] = ['linear', 'easeIn', 'easeOut', 'easeInOut', 'back', 'bounce'];
  const curves = easings.flatMap((easing, index) => {
    const points = Array.from({ length: 33 }, (_, x) => ({ x: 4 + 40 * index + x, y: 42 - 32 * ease(easing, x / 32) }));
    return [...frame(rect(4 + 40 * index, 10, 33, 33), '4'), ...path(points, 'y')];
  });
  save(
    'easings',
    paint(241, 48, () => '5'),
    curves,
  );
}

saveMap();
saveBody();
saveRays();
savePaths();
saveCamera();
saveEasings();
