import { colours, dither, mirror, outline, paint, pixels, sin } from 'oraksil';
import { defineText, defineView } from 'oraksil/browser';
import { bot } from './bot.ts';
import { game } from './rules.ts';

export const view = defineView(game, {
  // One character is one pixel, and a space starts the next row.
  art: {
    sky: paint(120, 140, (x, y) => (y > 118 + 6 * sin(x * 4) ? '5' : dither('54Pmp', y / 135, x, y))),
    leaves: paint(120, 22, (x, y) => (y < 15 + 3 * sin(x * 23) + 3 * sin(x * 7) ? dither('TFG', y / 24, x, y) : '.')),
    grass: paint(120, 11, (x, y) => dither('gGFT', y / 9, x, y)),
    basket: outline(mirror(pixels('eessssss .dtdtdtd .tdtdtdt .dtdtdtd ..dtdtdt ..DdDdDd ...DDDDD'))),
    persimmon: outline(pixels('..gGG.. .agGFo. ayaooou aaoooou aooooou .oooou. ..uuu..')),
    burr: outline(pixels('g..g..g .gGgGg. .GDdDG. ggDDUGg .GDUUF. .gGFFF. g..F..F')),
    heart: outline(mirror(pixels('.pr. prrr rrrr .rrr ..rR ...R'), 'odd')),
  },
  pixelSize: 4,
  colour: colours.orange,
  emblem: 'persimmon',
  text: defineText({
    en: { title: 'Persimmons', tagline: 'Catch the fruit. Mind the burrs.' },
    ko: { title: '감 받기', tagline: '감은 받고 밤송이는 피하세요.' },
  }),
  sounds: {
    caught: { frequency: 660, wave: 'triangle', jump: { by: 330, at: 0.05 }, sustain: 0.06 },
    hurt: { frequency: 200, wave: 'saw', slide: -400, release: 0.3 },
  },
  effects: {
    caught: { bursts: [{ count: 10, colours: [colours.amber, colours.yellow] }], label: () => '+1' },
    hurt: { bursts: [{ count: 16, colours: [colours.red] }], shake: 8 },
  },
  bot,
  draw(screen, state) {
    screen.sprite('sky', { x: 0, y: 0 });
    screen.sprite('grass', { x: 0, y: 556 });
    for (const fruit of state.fruit) screen.sprite(fruit.kind, fruit);
    screen.sprite('basket', state.basket);
    screen.sprite('leaves', { x: 0, y: 0 });
    screen.layer('hud');
    screen.text(String(state.score), { x: 16, y: 4 }, { scale: 4 });
    for (let life = 0; life < state.lives; life++) screen.sprite('heart', { x: 428 - life * 40, y: 14 });
  },
  drawGhost: (screen, ghost) => screen.sprite('basket', ghost.basket),
});
