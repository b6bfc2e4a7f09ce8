import {
  compose,
  hypot,
  lazyPixels,
  mirror,
  outline,
  type Pixels,
  paint,
  paintDisc,
  paintGlow,
  pixels,
  recolour,
  sin,
} from 'oraksil';

export const persimmon: Pixels = outline(
  pixels(`
    .....D......
    ..GggDgGF...
    .oaGgGGFoou.
    oayaaGoFooou
    oywaoooooouu
    oaaooooooouu
    ooooooooouuu
    .oooooouuuu.
    ..uuuuuuuu..`),
);

/** It has a starburst, so that it is not told from the others by colour alone. */
export const golden: Pixels[] = [0, 1].map((frame) =>
  compose({ width: 24, height: 23 }, [
    [
      paint(24, 23, (x, y) => {
        const [dx, dy] = [Math.abs(x - 11.5), Math.abs(y - 11)];
        const isRay = frame === 0 ? Math.min(dx, dy) < 1 : Math.abs(dx - dy) < 1;
        return isRay && hypot(dx, dy) < 11.6 ? (hypot(dx, dy) < 10 ? 'w' : 'y') : '.';
      }),
      0,
      0,
    ],
    [recolour(persimmon, 'aou', 'wya'), 5, 6],
  ]),
);

/** A block of rainbow rice cake on a leaf. */
export const cake: Pixels = outline(
  pixels(`
    ....wwwwwwwww..
    ..wwwwwrrwww11.
    .wwwwwwrRww111.
    .wwwwwwwwww11m.
    .ppppppppppmmm.
    .ppppppppppmma.
    .yyyyyyyyyyaaa.
    .yyyyyyyyyyaaG.
    .ggggggggggGGG.
    .ggggggggggGG1.
    Gwwwwwwwwww11FF
    .GGGGGGGFFFFFF.`),
);

export const flag: Pixels[] = [0, 1, 2, 3].map((frame) =>
  lazyPixels(() =>
    outline(
      paint(40, 80, (x, y) => {
        if (x < 3) return y < 4 ? 'y' : x === 0 ? 's' : x === 1 ? 'd' : 'D';
        const wave = sin(x * 16 - frame * 90);
        const down = y - 6 - wave * x * 0.07;
        if (down < 0 || down >= 25 || x > 38 - Math.abs((down % 5) - 2.5) * 1.5) return '.';
        return (wave > 0.55 ? 'Ba1RG' : 'bywrg').charAt(Math.floor(down / 5));
      }),
    ),
  ),
);

/** A village guardian post. */
export const guardian: Pixels = mirror(
  pixels(`
    ...555
    ...555
    ...554
    555555
    ..dddd
    .UUUdd
    .deeUd
    .dekdt
    .dddtt
    .dDttt
    .dUDDD
    .dUeUe
    .dDUUU
    ..dddd
    ..DddD
    ..dddd
    ..ddUU
    ..dddU
    ..ddUd
    ..dddd
    ..ddUU
    ..dUdU
    ..dddd
    ..ddUd
    ..dddU
    ..ddUU
    ..dddd
    ..Dddd
    ..Dddd
    ..DDdd`),
);

/** A thatched cottage. */
export const cottage: Pixels = lazyPixels(() =>
  paint(64, 60, (x, y) => {
    const out = Math.abs(x - 31.5);
    if (y < 18) {
      if (hypot(out / 32, (y - 17) / 17) > 1) return '.';
      return y > 15 || (x + y) % 9 === 0 || y % 6 === 5 ? 'D' : x + y * 2 < 44 ? 's' : 't';
    }
    if (out > 26) return '.';
    if (y > 35) return (x + (y >> 2) * 3) % 6 === 0 || y % 4 === 0 ? '5' : '4';
    if (y < 21 || Math.floor(out) % 17 === 8) return 'U';
    const isWindow = y > 22 && (out < 6 || (y < 31 && out > 13 && out < 20));
    return isWindow ? (x % 3 === 0 || y % 3 === 0 ? 'D' : 'a') : 'd';
  }),
);

export const dust: Pixels[] = [3, 5, 4.4, 3, 1.6].map((radius) =>
  paintDisc(11, (out, x, y) => (out > radius ? '.' : x + y * 1.5 > 14 ? 's' : 'e')),
);

export const twinkle: Pixels[] = [4, 3, 2, 1].map((reach) =>
  paint(9, 9, (x, y) => {
    const [dx, dy] = [Math.abs(x - 4), Math.abs(y - 4)];
    return dx * dy < reach - 2 || (dx * dy === 0 && dx + dy <= reach) ? (dx + dy < 2 ? 'w' : 'y') : '.';
  }),
);

export const halo: Pixels = lazyPixels(() => paintGlow(72));

export const shadow: Pixels = paint(24, 5, (x, y) => (hypot((x - 11.5) / 12, (y - 2) / 2.6) < 1 ? 'k' : '.'));
