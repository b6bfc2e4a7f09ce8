// Where the library differs from Pygame on purpose, the test says how, and holds it to that.
import {
  bearing,
  centredAt,
  centreOf,
  containsPoint,
  firstOverlap,
  flip,
  inflate,
  intersection,
  keepInside,
  mask,
  maskHit,
  maskOf,
  normalise,
  overlaps,
  rect,
  reflect,
  rotate,
  standingAt,
  turnBetween,
  union,
} from 'oraksil';
import { expect, test } from 'vitest';
import { reference } from '../support/reference.ts';

const traces = reference('primitives');
const vector = ([x, y]) => ({ x, y });
const ORIGIN = { x: 0, y: 0 };
const maskFrom = (bits) => mask(bits.join(' ').replaceAll('0', '.'));
const named = (name) => maskFrom(traces.masks[name]);
const picture = (rows, argb) => ({
  width: rows[0].length,
  height: rows.length,
  data: Uint32Array.from(rows.flat(), argb),
});

function each(name, check) {
  expect(traces[name].length).toBeGreaterThan(0);
  for (const row of traces[name]) check(row, JSON.stringify(row));
}

function expectNear(ours, theirs, tolerance, note) {
  for (const [field, value] of Object.entries(theirs))
    expect(Math.abs(ours[field] - value), note).toBeLessThanOrEqual(tolerance);
}

test('overlaps, intersection and union match colliderect, clip and union; no shared area is undefined', () => {
  each('rectPairs', (row, note) => {
    const [a, b] = [rect(...row.a), rect(...row.b)];
    expect(overlaps(a, b), note).toBe(row.colliderect);
    expect(intersection(a, b), note).toEqual(row.colliderect ? rect(...row.clip) : undefined);
    expect(union(a, b), note).toEqual(rect(...row.union));
  });
});

test('keepInside matches clamp, and keeps the half pixel when it centres a box that does not fit', () => {
  each('rectPairs', (row, note) => {
    const [a, b] = [rect(...row.a), rect(...row.b)];
    const half = (side) => (a[side] > b[side] ? ((b[side] % 2) - (a[side] % 2)) / 2 : 0);
    const [x, y, width, height] = row.clamp;
    keepInside(a, b);
    expectNear(a, rect(x + half('width'), y + half('height'), width, height), 0, note);
  });
});

test('containsPoint matches collidepoint', () => {
  each('collidepoint', (row, note) =>
    expect(containsPoint(rect(...row.rect), vector(row.point)), note).toBe(row.result),
  );
});

test('inflate matches, and keeps the half pixel of an odd amount', () => {
  each('inflate', ({ rect: box, by, result: [x, y, width, height] }, note) => {
    expectNear(inflate(rect(...box), ...by), rect(x - (by[0] % 2) / 2, y - (by[1] % 2) / 2, width, height), 0, note);
  });
});

test('centredAt and standingAt match the anchors, and keep the decimal parts that Pygame drops', () => {
  each('setters', ({ size: [width, height], anchor, value, rect: [x, y] }, note) => {
    const isCentre = anchor === 'center';
    const box = (isCentre ? centredAt : standingAt)(vector(value), { width, height });
    const kept = { x: x + (value[0] % 1) - (width % 2) / 2, y: y + (value[1] % 1) - (isCentre ? height % 2 : 0) / 2 };
    expectNear(box, { ...kept, width, height }, 1e-6, note);
    expectNear(centreOf(box), { x: value[0], y: value[1] - (isCentre ? 0 : height / 2) }, 1e-6, note);
  });
});

test('firstOverlap matches collidelist', () => {
  each('collidelist', (row, note) => {
    const list = row.list.map((box) => rect(...box));
    expect(list.indexOf(firstOverlap(rect(...row.rect), list)), note).toBe(row.result);
  });
});

test('maskOf matches masks from alpha and from a colour key', () => {
  each('maskFromAlpha', ({ alpha, threshold, bits }, note) => {
    expect(
      maskOf(
        picture(alpha, (value) => value << 24),
        { threshold: threshold ?? undefined },
      ),
      note,
    ).toEqual(maskFrom(bits));
  });
  const rgb = ([red, green, blue]) => (red << 16) | (green << 8) | blue;
  each('maskFromColorkey', ({ pixels, colorkey, bits }, note) => {
    const opaque = picture(pixels, (colour) => 0xff000000 | rgb(colour));
    expect(maskOf(opaque, { colourKey: colorkey ? rgb(colorkey) : undefined }), note).toEqual(maskFrom(bits));
  });
});

test("a flipped picture's mask matches", () => {
  each('maskFlips', (row, note) => {
    const axes = [...(row.flipX ? 'x' : ''), ...(row.flipY ? 'y' : '')];
    const { width, height, solid } = named(row.mask);
    const shape = { width, height, data: Uint32Array.from(solid, (bit) => bit * 0xff000000) };
    expect(maskOf(axes.reduce((flipped, axis) => flip(flipped, axis), shape)), note).toEqual(named(row.result));
  });
});

test('maskHit finds a shared pixel exactly when Pygame does', () => {
  each('maskOverlaps', ({ a, b, offset, point }, note) => {
    const hit = maskHit(named(a), ORIGIN, named(b), vector(offset));
    expect(hit !== undefined, note).toBe(point !== null);
    if (hit)
      expect(traces.masks[a][hit.y][hit.x] + traces.masks[b][hit.y - offset[1]][hit.x - offset[0]], note).toBe('11');
  });
});

test('rotate matches', () => {
  each('rotate', ({ v, degrees, result }, note) => expectNear(rotate(vector(v), degrees), vector(result), 1e-6, note));
});

test('the difference of two bearings matches angle_to, and turnBetween is the same turn the shorter way', () => {
  each('angleTo', ({ a, b, result }, note) => {
    const [from, to] = [bearing(ORIGIN, vector(a)), bearing(ORIGIN, vector(b))];
    const turn = turnBetween(from, to);
    expectNear(
      { angle: to - from, rest: Math.sin(((turn - result) * Math.PI) / 360) },
      { angle: result, rest: 0 },
      1e-6,
      note,
    );
    expect(Math.abs(turn), note).toBeLessThanOrEqual(180);
  });
});

test('normalise and reflect match, and leave the vector alone where Pygame raises', () => {
  each('normalize', ({ v, result }, note) => expectNear(normalise(vector(v)), vector(result ?? v), 1e-6, note));
  each('reflect', ({ v, normal, result }, note) =>
    expectNear(reflect(vector(v), vector(normal)), vector(result ?? v), 1e-6, note),
  );
});
